import { button, element } from "../dom.ts";
import { say } from "../language.ts";
import { Layer, svgElement } from "./layer.ts";
import { frameOf, mat } from "./paper.ts";
import { draw, LAYERS } from "./render.ts";
import { clamp, Timeline } from "./timeline.ts";
import type { Cell, Chunk, Size } from "./types.ts";
import { centre, gutterOf, shows, units, type View, wholeView } from "./view.ts";

export { icon } from "./legend.ts";

/** Sides of a cell, in pixels. */
const LARGEST = 76;
const READABLE = 22;
const ZOOMED = 36;

/** Pixels of the window's height that are left for the page's header, controls and sentence. */
const RESERVED_HEIGHT = 290;
const TALLEST = 520;

/** A live board that fits its container, with a zoom where its cells are too small to read. */
export class Board {
  readonly #root: HTMLElement;
  readonly #svg = svgElement("svg", "gb-svg");
  readonly #layers = LAYERS.map((name) => [name, new Layer(name)] as const);
  readonly #toggle = button(say("Zoom", "확대"), () => this.#zoom(!this.#zoomed));
  readonly #pans = element(
    "span",
    {},
    this.#panButton("←", say("Look left", "왼쪽 보기"), 0, -1),
    this.#panButton("↑", say("Look up", "위쪽 보기"), -1, 0),
    this.#panButton("↓", say("Look down", "아래쪽 보기"), 1, 0),
    this.#panButton("→", say("Look right", "오른쪽 보기"), 0, 1),
  );
  readonly #tools = element("div", { class: "gb-zoom", hidden: true }, this.#toggle, this.#pans);
  #timeline?: Timeline;
  #view?: View;
  #focus?: Cell;
  #cursor: Cell | null = null;
  #zoomed = false;
  /** The middle of the zoomed view. */
  #middle: Cell = [0, 0];
  #width = 0;

  constructor(
    root: HTMLElement,
    private readonly tallest = TALLEST,
  ) {
    this.#root = root;
    this.#svg.setAttribute("aria-hidden", "true");
    this.#svg.append(...this.#layers.map(([, layer]) => layer.node));
    root.classList.add("gb-board");
    root.replaceChildren(this.#svg, this.#tools);
    // Drawing changes the root's height, which must not happen while it is being observed.
    new ResizeObserver(() =>
      requestAnimationFrame(() => {
        if (root.clientWidth === this.#width) return;
        this.#width = root.clientWidth;
        this.#draw();
      }),
    ).observe(root);
  }

  /** Draw the first frame of a chunk. */
  show(chunk: Chunk): void {
    this.present(new Timeline(chunk));
  }

  /** Draw a timeline's current step, taking `duration` milliseconds over the change. */
  present(timeline: Timeline, duration = 0): void {
    // A canvas that changes size within one recording keeps the reader's zoom.
    const resized = `${timeline.size}` !== `${this.#timeline?.size}`;
    this.#timeline = timeline;
    if (resized) {
      this.#width = this.#root.clientWidth;
      const { rows, columns, cell } = this.#views(timeline).whole;
      const isSliver = Math.min(rows, columns) * cell < READABLE;
      this.#zoomed = isSliver;
      this.#middle = [0, 0];
    }
    // More of the recording arriving is no reason to undo the reader's panning.
    if (timeline.frame.focus !== this.#focus) this.#follow(timeline.frame.focus, 2);
    this.#focus = timeline.frame.focus;
    this.#draw(duration);
  }

  /** Where the pointer is, in rows and columns that may be fractions. */
  placeAt(event: MouseEvent): Cell | null {
    const matrix = this.#svg.getScreenCTM();
    if (!matrix) return null;
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix.inverse());
    return [y / 100 - 0.5, x / 100 - 0.5];
  }

  cellAt(event: MouseEvent): Cell | null {
    const place = this.placeAt(event);
    if (!place || !this.#view || !this.#timeline) return null;
    const cell: Cell = [Math.floor(place[0] + 0.5), Math.floor(place[1] + 0.5)];
    const [rows, columns] = this.#timeline.size;
    const board = { ...this.#view, top: 0, left: 0, rows, columns };
    return shows(this.#view, ...cell) && shows(board, ...cell) ? cell : null;
  }

  setCursor(cell: Cell | null): void {
    this.#cursor = cell;
    this.#follow(cell, 0);
    this.#draw();
  }

  /** Zoom in on this cell, if the board has a zoom. */
  lookAt(cell: Cell): void {
    this.#middle = cell;
    this.#zoomed = !this.#toggle.disabled;
    this.#draw();
  }

  #zoom(zoomed: boolean): void {
    this.#zoomed = zoomed;
    this.#middle = this.#cursor ?? this.#focus ?? this.#middle;
    this.#draw();
  }

  #panButton(sign: string, label: string, down: number, across: number): HTMLElement {
    const pan = () => {
      if (!this.#view) return;
      const { top, left, rows, columns } = this.#view;
      this.lookAt([top + (rows >> 1) * (1 + down), left + (columns >> 1) * (1 + across)]);
    };
    return button(sign, pan, { "aria-label": label });
  }

  /** The view stands still until the cell comes within `border` cells of its edge. */
  #follow(cell: Cell | null | undefined, border: number): void {
    if (!cell || !this.#timeline) return;
    const { top, left, rows, columns } = this.#views(this.#timeline).part;
    const near = (at: number, first: number, count: number) =>
      at < first + border || at >= first + count - border;
    this.#middle = [
      near(cell[0], top, rows) ? cell[0] : this.#middle[0],
      near(cell[1], left, columns) ? cell[1] : this.#middle[1],
    ];
  }

  #views(timeline: Timeline, canvas?: Size): { whole: View; part: View } {
    const gutter = gutterOf(timeline);
    const width = Math.max(this.#width || 320, 120) - gutter.left - gutter.right;
    const height = clamp(
      document.documentElement.clientHeight - RESERVED_HEIGHT,
      240,
      this.tallest,
    );
    const whole = wholeView(timeline, width, height, LARGEST, canvas);
    const fit = (first: number, count: number, pixels: number, middle: number) => {
      const size = Math.min(count, Math.floor(pixels / ZOOMED));
      return [clamp(Math.round(middle) - (size >> 1), first, first + count - size), size] as const;
    };
    const tall = Math.max(whole.rows * whole.cell, 5 * ZOOMED);
    const [top, rows] = fit(whole.top, whole.rows, tall, this.#middle[0]);
    const [left, columns] = fit(whole.left, whole.columns, width, this.#middle[1]);
    return { whole, part: { top, left, rows, columns, cell: ZOOMED, gutter } };
  }

  #draw(duration = 0): void {
    if (!this.#timeline) return;
    const { whole, part } = this.#views(this.#timeline);
    const timeline = this.#timeline;
    const sizes = [...timeline.sizes.values()];
    const wholes = sizes.map((size) => this.#views(timeline, size).whole);
    this.#tools.hidden = wholes.every(({ cell }) => cell >= READABLE);
    this.#toggle.disabled = whole.cell >= READABLE;
    const zoomed = this.#zoomed && !this.#toggle.disabled;
    this.#pans.hidden = !zoomed;
    this.#toggle.ariaPressed = String(zoomed);
    const view = zoomed ? part : whole;
    const drawing = draw(this.#timeline, view);
    const axes = drawing.axes.get("axes");
    if (axes && zoomed) axes.markup = mat(view) + axes.markup;
    if (this.#cursor) {
      const [row, column] = this.#cursor;
      const outline = `stroke-width="${units(view, 3)}" x="-50" y="-50" width="100" height="100"`;
      const markup = `<rect class="gb-cursor" ${outline}/>`;
      drawing.axes.set("cursor", { markup, place: [centre(column), centre(row), 1] });
    }
    const sameView = JSON.stringify(view) === JSON.stringify(this.#view);
    if (!sameView) {
      for (const [name, value] of Object.entries(frameOf(view))) {
        this.#svg.setAttribute(name, `${value}`);
      }
    }
    // Neither zooming nor a change of size may move the controls below.
    const spare = Math.max(...wholes.map((each) => frameOf(each).height)) - frameOf(view).height;
    this.#svg.style.marginBlock = `${Math.max(0, spare / 2)}px`;
    this.#view = view;
    const still = !sameView || matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const [name, layer] of this.#layers) layer.update(drawing[name], still ? 0 : duration);
  }
}
