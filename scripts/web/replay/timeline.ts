import { Tiles } from "./tiles.ts";
import type { Chunk, Fork, Frame, Line, Look, Mark, Panel, Size, Stamp } from "./types.ts";

type Picture = Omit<Frame, "tiles" | "pieces" | "size"> & { panels: Panel[]; lasting: Line[] };

/** Applying a change turns it into its own undo, so a step is stored once for both directions. */
interface Change {
  /** The canvas that `runs` are painted on. */
  tiles: Tiles;
  runs: number[];
  ids: number[];
  marks: (Mark | null)[];
}

/** A recording, and the state of its board at one step. */
export class Timeline {
  readonly origin: number;
  readonly looks: Look[] = [];
  readonly stamps: Stamp[] = [];
  readonly forks: { step: number; fork: Fork }[] = [];
  /** 1 on each side where something is drawn just off the board. */
  readonly margin = { top: 0, right: 0, bottom: 0, left: 0 };
  /** Every size that the canvas takes. */
  readonly sizes = new Map<string, Size>();
  /** What is written around the canvas, at any step. */
  readonly rim = { rowAxis: false, titleOverAxis: false };
  /** A piece keeps its index for the whole recording. */
  readonly pieces: (Mark | null)[] = [];
  step = -1;
  end: Chunk["end"] = null;
  note = "";

  readonly #pictures: Picture[] = [];
  readonly #changes: Change[] = [];
  readonly #lookCounts: number[] = [];
  readonly #ids = new Map<string, number>();
  #newest: Tiles;

  constructor(chunk: Chunk) {
    this.origin = chunk.origin;
    this.#newest = this.#canvas([chunk.rows, chunk.columns]);
    this.append(chunk);
    this.seek(0);
  }

  get length(): number {
    return this.#pictures.length;
  }

  get frame(): Picture {
    return item(this.#pictures, this.step);
  }

  get tiles(): Tiles {
    return item(this.#changes, this.step).tiles;
  }

  get size(): Size {
    return [this.tiles.rows, this.tiles.columns];
  }

  get panels(): Panel[] {
    return panelsOf(this.frame, this.tiles);
  }

  get lines(): Line[] {
    return this.frame.lasting.concat(this.frame.lines);
  }

  /** Looks are numbered in the order of their first use. */
  get looksSoFar(): Look[] {
    return this.looks.slice(0, this.#lookCounts[this.step]);
  }

  stamp(index: number): [Look, Stamp] {
    const stamp = item(this.stamps, index);
    return [item(this.looks, stamp[0]), stamp];
  }

  append(chunk: Chunk): void {
    for (const look of chunk.looks) this.looks.push(look);
    for (const stamp of chunk.stamps) this.stamps.push(stamp);
    for (const { tiles: runs, pieces, size, ...frame } of chunk.frames) {
      const { panels = [], lasting = [] } = this.#pictures.at(-1) ?? {};
      const picture = { panels, lasting, ...frame };
      if (size) this.#newest = this.#canvas(size);
      const keys = Object.keys(pieces);
      const marks = keys.map((key) => pieces[key] ?? null);
      const change = { tiles: this.#newest, runs, ids: keys.map((key) => this.#id(key)), marks };
      if (picture.fork) this.forks.push({ step: this.length, fork: picture.fork });
      this.#survey(picture, change, frame.lasting ?? []);
      this.#changes.push(change);
      this.#pictures.push(picture);
    }
    this.end = chunk.end;
    this.note = chunk.note;
  }

  /** Go to this step, or to the nearest one that there is. */
  seek(step: number): void {
    const target = clamp(step, 0, this.length - 1);
    while (this.step < target) this.#apply(item(this.#changes, ++this.step));
    while (this.step > target) this.#apply(item(this.#changes, this.step--));
  }

  #canvas(size: Size): Tiles {
    this.sizes.set(`${size}`, size);
    return new Tiles(...size);
  }

  #id(key: string): number {
    const id = this.#ids.get(key) ?? this.pieces.push(null) - 1;
    this.#ids.set(key, id);
    return id;
  }

  /** Note which looks a frame uses and whether it leaves the board. */
  #survey(picture: Picture, { tiles, runs, marks }: Change, newLines: Line[]): void {
    let last = (this.#lookCounts.at(-1) ?? 0) - 1;
    const use = (stamp: number) => {
      last = Math.max(last, this.stamps[stamp]?.[0] ?? -1);
    };
    const reach = (row: number, column: number) => {
      if (row < -0.5) this.margin.top = 1;
      if (column < -0.5) this.margin.left = 1;
      if (row > tiles.rows - 0.5) this.margin.bottom = 1;
      if (column > tiles.columns - 0.5) this.margin.right = 1;
    };
    for (let i = 2; i < runs.length; i += 3) use(item(runs, i));
    for (const mark of marks.concat(picture.marks)) {
      if (!mark) continue;
      use(mark[0]);
      reach(mark[1], mark[2]);
    }
    for (const [look, cells] of newLines.concat(picture.lines)) {
      last = Math.max(last, look);
      for (const cell of cells) reach(...cell);
    }
    for (const { corner, title, axes } of panelsOf(picture, tiles)) {
      this.rim.rowAxis ||= !corner[1] && numbers(axes, "rows");
      this.rim.titleOverAxis ||= !corner[0] && title !== "" && numbers(axes, "columns");
    }
    this.#lookCounts.push(last + 1);
  }

  #apply(change: Change): void {
    const { tiles, runs, ids, marks } = change;
    change.runs = tiles.paint(runs);
    ids.forEach((id, i) => {
      const old = this.pieces[id] ?? null;
      this.pieces[id] = marks[i] ?? null;
      marks[i] = old;
    });
  }
}

function panelsOf({ panels }: Picture, { rows, columns }: Tiles): Panel[] {
  if (panels.length) return panels;
  return [
    { rows, columns, title: "", paper: "grid", axes: "both", corner: [0, 0], row_numbers: [] },
  ];
}

export function numbers(axes: Panel["axes"], axis: "rows" | "columns"): boolean {
  return axes === "both" || axes === axis;
}

export function item<T>(list: readonly T[], index: number): T {
  const found = list[index];
  if (found === undefined) throw new Error(`The recording has no entry ${index}`);
  return found;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
