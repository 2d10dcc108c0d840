import { element } from "../dom.ts";
import { Choices } from "./choices.ts";
import { Controls } from "./controls.ts";
import { legendMarkup } from "./legend.ts";
import { Screen, setMarkup } from "./screen.ts";
import { clamp, item, Timeline } from "./timeline.ts";
import type { Cell, Chunk, Option } from "./types.ts";

export interface PlayerOptions {
  /** The reader picked an option. Answer with `load` of the recording that follows this path. */
  onBranch?(path: string[], step: number): void;
  /** The reader, or playing, moved to this step. */
  onStep?(step: number): void;
  /** The choices are made already, so none is offered. */
  fixed?: boolean;
  /** The most pixels that the board may be high. */
  tallest?: number;
}

export class Player {
  readonly #options: PlayerOptions;
  readonly #screen: Screen;
  readonly #choices = new Choices((option) => this.#branch(option));
  readonly #legend = element("div", { class: "gb-legend" });
  readonly #controls: Controls;
  #timeline?: Timeline;
  /** A step that was asked for and has not been recorded yet. */
  #awaited: number | null = null;

  constructor(root: HTMLElement, options: PlayerOptions = {}) {
    this.#options = options;
    this.#screen = new Screen(options.tallest);
    this.#controls = new Controls(root, (step, duration) => {
      this.#awaited = null;
      this.#show(step, duration);
      options.onStep?.(step);
    });
    const { stage, sentence, counters, note } = this.#screen;
    const main = [stage, this.#controls.node, sentence, this.#choices.node, note];
    root.classList.add("gb-player");
    root.classList.toggle("gb-fixed", options.fixed === true);
    root.replaceChildren(
      element("div", { class: "gb-player-main" }, ...main),
      element("div", { class: "gb-player-side" }, counters, this.#legend),
    );
    stage.querySelector("svg")?.addEventListener("click", (event) => this.#click(event));
  }

  get step(): number {
    return this.#awaited ?? this.#controls.step;
  }

  /** The keys of the options taken at all forks recorded so far. */
  get path(): string[] {
    return (this.#timeline?.forks ?? []).map(({ fork }) => item(fork.options, fork.taken).key);
  }

  /** Start on a new recording. If `step` has not arrived yet, go there when it does. */
  load(chunk: Chunk, step = 0): void {
    this.pause();
    this.#timeline = new Timeline(chunk);
    this.#awaited = step;
    this.#catchUp(this.#timeline);
  }

  append(chunk: Chunk): void {
    if (!this.#timeline) throw new Error("A chunk came before its recording was loaded");
    this.#timeline.append(chunk);
    this.#catchUp(this.#timeline);
  }

  /** Go to a step without reporting a move. */
  seek(step: number): void {
    this.pause();
    this.#awaited = step;
    if (this.#timeline) this.#catchUp(this.#timeline);
  }

  play(): void {
    this.#controls.play();
  }

  pause(): void {
    this.#controls.pause();
  }

  #catchUp(timeline: Timeline): void {
    const { step } = this;
    if (step < timeline.length || timeline.end) this.#awaited = null;
    this.#controls.set(clamp(step, 0, timeline.length - 1), timeline.length, timeline.end);
    this.#show(step, 0);
  }

  #show(step: number, duration: number): void {
    const timeline = this.#timeline;
    if (!timeline) return;
    timeline.seek(step);
    this.#screen.show(timeline, duration);
    setMarkup(this.#legend, legendMarkup(timeline.looksSoFar));
    if (this.#awaited !== null || this.#options.fixed) return;
    this.#choices.show(timeline.forks[this.#latestFork()]?.fork);
  }

  #latestFork(): number {
    return this.#timeline?.forks.findLastIndex(({ step }) => step <= this.step) ?? -1;
  }

  #branch({ key }: Option): void {
    const latest = this.#latestFork();
    const entry = this.#timeline?.forks[latest];
    if (!entry || this.#awaited !== null) return;
    this.pause();
    this.#options.onBranch?.([...this.path.slice(0, latest), key], entry.step);
  }

  #click(event: MouseEvent): void {
    const cell = this.#screen.board.cellAt(event);
    const place = this.#screen.board.placeAt(event);
    if (!cell || !place) return;
    const isHit = (at: Cell) =>
      Math.max(Math.abs(at[0] - place[0]), Math.abs(at[1] - place[1])) <= 0.5;
    const option = this.#timeline?.frame.fork?.options.find((it) => it.cell && isHit(it.cell));
    if (option && !this.#options.fixed) this.#branch(option);
    else this.#screen.board.lookAt(cell);
  }
}
