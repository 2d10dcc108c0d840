/** The board editor. Python applies each stroke to the input's text, so the two cannot differ. */
import { showError } from "../activity.ts";
import { button, element } from "../dom.ts";
import type { Engine } from "../engine.ts";
import { say } from "../language.ts";
import { Board } from "../replay/board.ts";
import { clamp } from "../replay/timeline.ts";
import type { Cell, Chunk } from "../replay/types.ts";
import { type Direction, onTravel } from "./history.ts";
import type { InputBox } from "./input.ts";
import { type Brush, type Control, Palette } from "./palette.ts";

interface Sketch {
  text: string;
  /** Why the input is not legal as it stands. */
  fault: string;
  chunk: Chunk;
  brushes: Brush[];
  numbers: Control[];
}

const MOVES: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const NEVER = new AbortController().signal;

export class Drawing {
  readonly #palette = new Palette((name, value) => this.#ask("resize", () => ({ name, value })));
  readonly #surface = element("div", {
    class: "gb-surface",
    tabindex: 0,
    role: "application",
    "aria-label": say("Board editor", "격자 편집기"),
  });
  readonly #board = new Board(this.#surface);
  readonly #fault = element("div", { class: "gb-error", role: "status" });
  readonly #announcer = element("span", { class: "gb-visually-hidden", role: "status" });
  #sketch: Sketch | undefined;
  #turn = Promise.resolve();
  #cursor: Cell = [0, 0];
  readonly #undo = button(say("Undo", "실행 취소"), () => this.#travel("undo"));
  readonly #redo = button(say("Redo", "다시 실행"), () => this.#travel("redo"));
  /** One press of the pointer or of a key, with its cells that Python has yet to paint. */
  #stroke = { unpainted: [] as Cell[] };
  #refreshing = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly engine: Engine,
    private readonly input: InputBox,
  ) {
    const help = say(
      "Click or drag to paint. From the keyboard: arrows move, Space paints, Shift+arrow does both.",
      "클릭하거나 드래그해서 칠합니다. 키보드로는 방향키로 이동, Space로 칠하기, Shift+방향키로 이어 칠하기입니다.",
    );
    const helpNode = element("p", { class: "gb-aside", id: `gb-${engine.problem}-help` }, help);
    this.#surface.setAttribute("aria-describedby", helpNode.id);
    const history = element("div", { class: "gb-row gb-tools" }, this.#undo, this.#redo);
    onTravel(root, (direction) => this.#travel(direction));
    root.append(this.#palette.node, this.#surface, history, this.#fault, helpNode, this.#announcer);
    this.#showHistory();
    input.addEventListener("change", () => {
      this.#showHistory();
      if (!root.hidden && input.text !== this.#sketch?.text) this.refresh();
    });
    this.#surface.addEventListener("pointerdown", (event) => this.#drag(event));
    this.#surface.addEventListener("pointermove", (event) => this.#drag(event));
    this.#surface.addEventListener("keydown", (event) => this.#press(event));
    this.#surface.addEventListener("keyup", () => this.#board.setCursor(this.#cursor));
    this.#surface.addEventListener("blur", () => this.#board.setCursor(null));
  }

  /** Draw what the text says. However fast it is typed, one request waits at a time. */
  refresh(): void {
    if (this.#refreshing) return;
    this.#refreshing = true;
    this.#ask("sketch", () => {
      this.#refreshing = false;
      return {};
    });
  }

  /** `args` is called when the request's turn comes, so that it sees the latest state. */
  #ask(method: "sketch" | "paint" | "resize", args: () => object, gesture = {}): void {
    this.#turn = this.#turn.then(async () => {
      const { text } = this.input;
      try {
        const sketch = await this.engine.call<Sketch>(method, { text, ...args() }, NEVER);
        if (text !== this.input.text) return; // typed over meanwhile, and typing wins
        this.#show(sketch);
        if (method !== "sketch") this.input.edit(sketch.text, gesture);
      } catch (error) {
        this.root.dataset.unreadable = "";
        showError(this.#fault, error, () => this.refresh());
      }
    });
  }

  #show(sketch: Sketch): void {
    this.#sketch = sketch;
    delete this.root.dataset.unreadable;
    this.#board.show(sketch.chunk);
    this.#palette.show(sketch.brushes, sketch.numbers, sketch.chunk);
    this.#fault.textContent = sketch.fault;
    this.#moveTo(this.#cursor);
  }

  #paint(cell: Cell): void {
    const stroke = this.#stroke;
    if (stroke.unpainted.push(cell) > 1) return;
    const tool = this.#palette.tool;
    this.#ask("paint", () => ({ ...tool, cells: stroke.unpainted.splice(0) }), stroke);
  }

  /** In turn, so that a stroke that is still on its way is the one undone. */
  #travel(direction: Direction): void {
    this.#turn = this.#turn.then(() => this.input.travel(direction));
  }

  /** Not `disabled`, which would take the focus, and with it Ctrl+Z, out of the editor. */
  #showHistory(): void {
    this.#undo.ariaDisabled = String(!this.input.can("undo"));
    this.#redo.ariaDisabled = String(!this.input.can("redo"));
  }

  #drag(event: PointerEvent): void {
    if (event.type === "pointerdown") this.#stroke = { unpainted: [] };
    const cell = event.buttons === 1 ? this.#board.cellAt(event) : null;
    if (!cell) return;
    const [row, column] = event.type === "pointerdown" ? cell : this.#cursor;
    const [down, across] = [cell[0] - row, cell[1] - column];
    const length = Math.max(Math.abs(down), Math.abs(across));
    if (event.type === "pointerdown") this.#paint(cell);
    // A quick stroke skips cells between two events.
    for (let step = 1; step <= length; step++) {
      const share = step / length;
      this.#paint([Math.round(row + down * share), Math.round(column + across * share)]);
    }
    this.#cursor = cell;
  }

  #press(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    const paints = event.key === " " || event.key === "Enter";
    if (event.target !== this.#surface || !(move || paints)) return;
    event.preventDefault();
    if (move) this.#moveTo([this.#cursor[0] + move[0], this.#cursor[1] + move[1]]);
    this.#stroke = { unpainted: [] };
    if (paints || event.shiftKey) this.#paint(this.#cursor);
    this.#board.setCursor(this.#cursor);
  }

  #moveTo([row, column]: Cell): void {
    const chunk = this.#sketch?.chunk;
    if (!chunk) return;
    this.#cursor = [clamp(row, 0, chunk.rows - 1), clamp(column, 0, chunk.columns - 1)];
    const place = this.#cursor.map((index) => index + chunk.origin).join(", ");
    this.#announcer.textContent = `(${place}) ${describe(chunk, this.#cursor)}`;
  }
}

/** What stands on a cell, in words. */
function describe({ frames, stamps, looks, columns }: Chunk, [row, column]: Cell): string {
  const { tiles = [], pieces = {} } = frames[0] ?? {};
  const found = Object.values(pieces).flatMap((mark) =>
    mark?.[1] === row && mark[2] === column ? [mark[0]] : [],
  );
  for (let run = 0; run < tiles.length; run += 3) {
    const [first = 0, length = 0, stamp = -1] = tiles.slice(run, run + 3);
    const offset = row * columns + column - first;
    if (offset >= 0 && offset < length) found.push(stamp);
  }
  const names = found.flatMap((index) => {
    const stamp = stamps[index];
    return stamp ? [`${looks[stamp[0]]?.name} ${stamp[1]}`.trim()] : [];
  });
  return names.join(", ") || say("empty", "빈칸");
}
