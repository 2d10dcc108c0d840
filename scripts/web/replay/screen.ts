import { element } from "../dom.ts";
import { Board } from "./board.ts";
import { countersMarkup } from "./legend.ts";
import { escaped } from "./stamps.ts";
import type { Timeline } from "./timeline.ts";

const written = new WeakMap<HTMLElement, string>();

/** Leaves the element alone if nothing changed, so that a screen reader does not repeat it. */
export function setMarkup(node: HTMLElement, markup: string): void {
  if (written.get(node) !== markup) node.innerHTML = markup;
  written.set(node, markup);
}

/** A board with its sentence, counters and note. Its owner decides where each of them goes. */
export class Screen {
  readonly stage = element("div");
  readonly board: Board;
  readonly sentence = element("p", { class: "gb-say", "aria-live": "polite" });
  readonly counters = element("div", { class: "gb-counters" });
  readonly note = element("p", { class: "gb-note", role: "status" });

  constructor(tallest?: number) {
    this.board = new Board(this.stage, tallest);
  }

  show(timeline: Timeline, duration: number): void {
    const { say, counters, result } = timeline.frame;
    this.board.present(timeline, duration);
    setMarkup(this.sentence, escaped(say));
    this.sentence.classList.toggle("gb-result", result !== undefined);
    setMarkup(this.counters, countersMarkup(counters));
    setMarkup(this.note, escaped(timeline.note));
  }
}
