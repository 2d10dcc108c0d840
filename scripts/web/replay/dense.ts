/** Boards whose cells are a few pixels wide: all cells of one look become a single path. */

import { mainPaint, opacity } from "./stamps.ts";
import { NO_STAMP, type Tiles } from "./tiles.ts";
import type { Timeline } from "./timeline.ts";
import type { Mark } from "./types.ts";
import { centre } from "./view.ts";

const CELLS_PER_BAND = 2500;

const drawnBands = new WeakMap<Tiles, { version: string; markup: string }[]>();

class Paths {
  readonly #byPaint = new Map<string, string[]>();
  readonly #byStamp = new Map<number, { parts: string[]; dotted: boolean }>();

  /** With `dots`, a look that does not cover its cell is a dot, and so differs in shape too. */
  constructor(
    readonly timeline: Timeline,
    readonly dots: boolean,
  ) {}

  add(stamp: number, row: number, column: number, length: number): void {
    const { parts, dotted } = this.#byStamp.get(stamp) ?? this.#open(stamp);
    if (!dotted) parts.push(`M${column} ${row}h${length}v1h-${length}`);
    else for (let i = 0; i < length; i++) parts.push(`M${centre(column + i)} ${centre(row)}h0`);
  }

  toString(): string {
    return [...this.#byPaint]
      .map(([paint, parts]) => `<path ${paint} d="${parts.join("")}"/>`)
      .join("");
  }

  #open(index: number) {
    const [look, stamp] = this.timeline.stamp(index);
    const dotted = this.dots && !look.covers;
    const paint =
      `data-colour="${look.colour}" opacity="${opacity(stamp)}" ` +
      (dotted ? 'class="gb-dots"' : `class="gb-cells ${mainPaint(look)}" transform="scale(100)"`);
    const entry = { parts: this.#byPaint.get(paint) ?? [], dotted };
    this.#byPaint.set(paint, entry.parts);
    this.#byStamp.set(index, entry);
    return entry;
  }
}

export function mergedMarks(timeline: Timeline, marks: (Mark | null)[], dots: boolean): string {
  const paths = new Paths(timeline, dots);
  for (const mark of marks) if (mark) paths.add(mark[0], mark[1], mark[2], 1);
  return String(paths);
}

/** The tiles in bands of rows. A band that has not changed is not worked out again. */
export function mergedTiles(timeline: Timeline, dots: boolean): string[] {
  const { tiles } = timeline;
  const { rows, columns, rowVersions } = tiles;
  const height = Math.ceil(CELLS_PER_BAND / columns);
  const bands = drawnBands.get(tiles) ?? [];
  drawnBands.set(tiles, bands);
  for (let top = 0; top < rows; top += height) {
    const version = `${dots} ${rowVersions.subarray(top, top + height)}`;
    if (bands[top / height]?.version === version) continue;
    const paths = new Paths(timeline, dots);
    for (let row = top; row < Math.min(top + height, rows); row++) {
      for (let column = 0; column < columns; ) {
        const [first, stamp] = [column, tiles.at(row, column)];
        while (column < columns && tiles.at(row, column) === stamp) column++;
        if (stamp !== NO_STAMP) paths.add(stamp, row, first, column - first);
      }
    }
    bands[top / height] = { version, markup: String(paths) };
  }
  return bands.map((band) => band.markup);
}
