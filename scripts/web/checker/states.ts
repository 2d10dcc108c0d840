/** The rules' state beside the program's, at each moment at which the two were compared. */
import { element } from "../dom.ts";
import { say } from "../language.ts";
import { item } from "../replay/timeline.ts";
import type { Cell } from "../replay/types.ts";

type Grid = (number | string)[][];

interface Snapshot {
  /** Of the replay. */
  step: number;
  when: string;
  ours: Grid;
  theirs: Grid;
  cells: Cell[];
}

export interface History {
  /** None for boards that the program printed. */
  variable: string | null;
  /** The number of the first row and column. */
  origin: number;
  timeline: Snapshot[];
  /** The index of the first difference. */
  first: number;
}

const WIDEST_CELL = 8; // characters

export class States {
  readonly node: HTMLElement;
  readonly #picker: HTMLSelectElement;
  readonly #sides: [name: "ours" | "theirs", sheet: HTMLElement][];
  /** Every table has the size of the largest, so that stepping does not move the controls. */
  readonly #rows: number[];
  readonly #columns: number[];
  #shown: number;

  constructor(
    private readonly history: History,
    onPick: (step: number) => void,
  ) {
    const { timeline, first, variable } = history;
    const grids = timeline.flatMap(({ ours, theirs }) => [ours, theirs]);
    this.#rows = indices(most(grids, (grid) => grid.length));
    this.#columns = indices(most(grids.flat(), (row) => row.length));
    this.#picker = element(
      "select",
      { class: "gb-select", "aria-label": say("Moment to compare", "비교할 시점") },
      element("option", { hidden: true }, say("Nothing to compare yet", "아직 비교할 것이 없음")),
      ...timeline.map((snapshot, index) => element("option", {}, label(snapshot, index === first))),
    );
    this.#picker.addEventListener("change", () => {
      this.#show(this.#picker.selectedIndex - 1);
      onPick(this.step);
    });
    const yours = variable
      ? say(`your ${variable}`, `내 코드의 ${variable}`)
      : say("what you print", "내가 출력한 격자");
    const ours = side("gb-right", say("by the rules", "규칙대로"));
    const theirs = side("gb-wrong", yours);
    this.#sides = [
      ["ours", ours.sheet],
      ["theirs", theirs.sheet],
    ];
    const pair = element("div", { class: "gb-states" }, ours.node, theirs.node);
    const characters = most(grids.flat(2), (value) => `${value}`.length);
    pair.style.setProperty("--characters", `${Math.min(characters, WIDEST_CELL)}`);
    this.node = element("div", { class: "gb-stack" }, this.#picker, pair);
    this.#shown = first;
    this.#show(first);
  }

  /** The replay's step for the moment on show. */
  get step(): number {
    return this.history.timeline[this.#shown]?.step ?? 0;
  }

  /** Show the last moment that the replay has reached. Moments may share a step. */
  follow(step: number): void {
    const { timeline, first } = this.history;
    const last = timeline.findLastIndex((snapshot) => snapshot.step <= step);
    const index = timeline[last]?.step === item(timeline, first).step ? first : last;
    if (index !== this.#shown) this.#show(index);
  }

  #show(index: number): void {
    const snapshot = this.history.timeline[index];
    this.#shown = index;
    this.#picker.selectedIndex = index + 1;
    this.node.toggleAttribute("data-differs", !!snapshot?.cells.length);
    for (const [name, sheet] of this.#sides) {
      sheet.replaceChildren(this.#table(snapshot?.[name] ?? [], snapshot?.cells ?? []));
      requestAnimationFrame(() => revealMark(sheet));
    }
  }

  #table(grid: Grid, cells: Cell[]): HTMLElement {
    const differing = new Set(cells.map(String));
    const cell = (row: number, column: number) => {
      const text = `${grid[row]?.[column] ?? ""}`;
      if (!differing.has(`${row},${column}`)) return element("td", {}, text);
      const spoken = `${text} (${say("differs", "다름")})`;
      return element("td", { "aria-label": spoken }, element("mark", {}, text));
    };
    const axis = (scope: string, index: number) =>
      element("th", { scope }, `${index + this.history.origin}`);
    const rows = this.#rows.map((row) =>
      element("tr", {}, ...this.#columns.map((column) => cell(row, column))),
    );
    // One row is a number or a position, and has no coordinates.
    if (rows.length > 1) {
      for (const [index, row] of rows.entries()) row.prepend(axis("row", index));
      const numbers = this.#columns.map((column) => axis("col", column));
      rows.unshift(element("tr", {}, element("td", { class: "gb-corner" }), ...numbers));
    }
    return element("table", { class: "gb-state" }, ...rows);
  }
}

function label({ step, when, cells }: Snapshot, isFirst: boolean): string {
  const differs = isFirst ? say("First difference", "처음 다른 곳") : say("Differs", "다름");
  const standing = cells.length ? `✕ ${differs}` : `✓ ${say("Same", "같음")}`;
  return `${standing}: ${when} (${say(`step ${step + 1}`, `${step + 1}단계`)})`;
}

function side(className: string, title: string) {
  const sheet = element("div", { tabindex: 0, role: "group", "aria-label": title });
  const heading = element("div", { class: "gb-side-title" }, title);
  return { sheet, node: element("div", { class: className }, heading, sheet) };
}

/** A large board scrolls within its sheet. The page stays where it is. */
function revealMark(sheet: HTMLElement): void {
  const mark = sheet.querySelector("mark")?.getBoundingClientRect();
  if (!mark) return;
  const { left, top, width, height } = sheet.getBoundingClientRect();
  sheet.scrollBy(mark.left - left - width / 2, mark.top - top - height / 2);
}

function most<T>(all: T[], measure: (each: T) => number): number {
  return all.reduce((largest, each) => Math.max(largest, measure(each)), 1);
}

function indices(count: number): number[] {
  return [...Array(count).keys()];
}
