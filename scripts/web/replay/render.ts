/** The one renderer: a step of a recording as layers of SVG. It needs no DOM. */

import { mergedMarks, mergedTiles } from "./dense.ts";
import { lineLabel, lineMarkup } from "./lines.ts";
import { axes, grids, sheets, visible } from "./paper.ts";
import {
  type ArtSource,
  escaped,
  inlineArt,
  labelMarkup,
  stampMarkup,
  type Turn,
  turnOf,
} from "./stamps.ts";
import { NO_STAMP } from "./tiles.ts";
import { item, type Timeline } from "./timeline.ts";
import type { Mark } from "./types.ts";
import { centre, DENSE_BELOW, shows, units, type View } from "./view.ts";

/** From the bottom up. What covers its cell lies under all that does not, and so hides nothing. */
export const LAYERS = [
  "floor",
  "washes",
  "grid",
  "edges",
  "bands",
  "tiles",
  "pieces",
  "lines",
  "marks",
  "labels",
  "options",
  "axes",
] as const;

type LayerName = (typeof LAYERS)[number];
export type Place = [x: number, y: number, scale: number];

export interface Sprite {
  markup: string;
  colour?: string;
  place?: Place;
  turn?: Turn;
}

/** A sprite keeps its key from step to step, which lets a live board move it. */
export type Drawing = Record<LayerName, Map<string, Sprite>>;

/** On a dense board, up to this many pieces or marks keep their art. */
const FEW = 120;
const LEAST_LABEL_PIXELS = 10;
const LINE_LAYERS: Record<string, LayerName> = { plain: "edges", bold: "bands", band: "bands" };

export function draw(timeline: Timeline, view: View, art: ArtSource = inlineArt): Drawing {
  const drawing = Object.fromEntries(LAYERS.map((name) => [name, new Map()])) as Drawing;
  drawing.floor.set("sheet", { markup: sheets(timeline) });
  drawing.grid.set("grid", { markup: grids(timeline, view) });
  drawing.axes.set("axes", { markup: axes(timeline, view) });
  drawStamps(drawing, timeline, view, art);
  drawLines(drawing, timeline, view);
  drawOptions(drawing, timeline, view);
  return drawing;
}

function drawLines(drawing: Drawing, timeline: Timeline, view: View): void {
  timeline.lines.forEach(([index, cells, label, labelAt = 0.5], n) => {
    const look = item(timeline.looks, index);
    const markup = lineMarkup(look, cells, Math.max(6, units(view, 2)));
    drawing[LINE_LAYERS[look.stroke] ?? "lines"].set(`${index} ${n}`, {
      markup,
      colour: look.colour,
    });
    if (!label || view.cell < DENSE_BELOW) return;
    const size = Math.max(30, units(view, LEAST_LABEL_PIXELS));
    drawing.labels.set(`line ${n}`, { markup: lineLabel(cells, label, labelAt, size) });
  });
}

function drawStamps(drawing: Drawing, timeline: Timeline, view: View, art: ArtSource): void {
  const dense = view.cell < DENSE_BELOW;
  const dots = view.cell >= 5;
  const { pieces, frame } = timeline;
  // A wide stamp that starts to the left of the view may reach into it.
  const reach = Math.max(1, ...timeline.looks.map(({ wide }) => wide)) - 1;
  const near = { ...view, left: view.left - reach, columns: view.columns + reach };
  /** Cells whose centre is taken. A further label there moves to a corner. */
  const taken = new Set<string>();

  const put = (layer: LayerName, key: string, mark: Mark, cell = placeOf(mark), corner = 0) => {
    const [look, stamp] = timeline.stamp(mark[0]);
    const { colour, span, wide } = look;
    const scale = cell[2] * span * stamp[4];
    const place: Place = [cell[0] + 50 * (span * wide - 1), cell[1] + 50 * (span - 1), scale];
    const markup = stampMarkup(look, stamp, art);
    drawing[layer].set(key, { markup, colour, place, turn: turnOf(look, stamp) });
    if (stamp[1] && !dense) {
      const least = units(view, LEAST_LABEL_PIXELS / place[2]);
      const label = labelMarkup(look, stamp, least, taken.has(cellKey(mark)) ? corner : 0);
      drawing.labels.set(`${layer} ${key}`, { markup: label, colour, place });
    }
    if (stamp[1] || layer === "pieces") taken.add(cellKey(mark));
  };
  const covers = (mark: Mark) => timeline.stamp(mark[0])[0].covers;

  const swarming = dense && pieces.filter(Boolean).length > FEW;
  if (swarming) {
    drawing.pieces.set("all", { markup: mergedMarks(timeline, pieces, dots) });
  } else {
    for (const crowd of crowds(pieces, near)) {
      crowd.forEach(([id, mark], n) => {
        put("pieces", `${id}`, mark, fanned(mark, n, crowd.length));
      });
    }
  }

  if (dense) {
    for (const [n, markup] of mergedTiles(timeline, dots).entries()) {
      drawing.floor.set(`band ${n}`, { markup });
    }
  } else {
    for (const tile of tilesIn(timeline, near)) {
      put(covers(tile) ? "floor" : "tiles", cellKey(tile), tile, undefined, -1);
    }
  }

  if (swarming || (dense && frame.marks.length > FEW)) {
    // Under a swarm of pieces, no mark would be seen.
    const markup = `<g opacity=".8">${mergedMarks(timeline, frame.marks, dots)}</g>`;
    drawing[swarming ? "marks" : "bands"].set("all", { markup });
  } else {
    for (const mark of frame.marks) {
      if (!shows(near, mark[1], mark[2])) continue;
      put(covers(mark) ? "washes" : "marks", `${mark}`, mark, undefined, 1);
    }
  }

  if (dense && frame.focus) {
    const size = `r="${Math.max(110, units(view, 9))}" stroke-width="${units(view, 1.5)}"`;
    const place = placeOf([NO_STAMP, ...frame.focus]);
    drawing.options.set("focus", { markup: `<circle class="gb-focus" ${size}/>`, place });
  }
}

function drawOptions(drawing: Drawing, timeline: Timeline, view: View): void {
  const { fork } = timeline.frame;
  fork?.options.forEach(({ cell, badge }, n) => {
    if (!cell || !shows(view, ...cell)) return;
    const height = Math.min(56, Math.max(26, units(view, 16)));
    const width = Math.round(height * Math.max(1, 0.45 + 0.45 * badge.length));
    const pill =
      `<g transform="translate(${52 - width / 2} ${height / 2 - 54})"><rect class="gb-badge" ` +
      `x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" rx="${height / 2}"/>` +
      `<text font-size="${Math.round(height * 0.72)}">${escaped(badge)}</text></g>`;
    const markup =
      `<g class="gb-option${n === fork.taken ? " gb-taken" : ""}">` +
      `<rect x="-47" y="-47" width="94" height="94" rx="10"/>${badge && pill}</g>`;
    drawing.options.set(`${n} ${cell}`, { markup, place: placeOf([NO_STAMP, ...cell]) });
  });
}

function* tilesIn({ tiles }: Timeline, view: View): Generator<Mark> {
  const [rows, columns] = visible({ ...tiles, corner: [0, 0] }, view);
  for (const row of rows) {
    for (const column of columns) {
      const stamp = tiles.at(row, column);
      if (stamp !== NO_STAMP) yield [stamp, row, column];
    }
  }
}

/** The pieces in view with their ids, grouped by cell. */
function crowds(pieces: (Mark | null)[], view: View): Iterable<[number, Mark][]> {
  const byCell = new Map<string, [number, Mark][]>();
  pieces.forEach((mark, id) => {
    if (!mark || !shows(view, mark[1], mark[2])) return;
    byCell.set(cellKey(mark), [...(byCell.get(cellKey(mark)) ?? []), [id, mark]]);
  });
  return byCell.values();
}

/** The place of the n-th of `count` pieces that share a cell: around its centre, in a ring. */
function fanned(mark: Mark, n: number, count: number): Place {
  const [x, y] = placeOf(mark);
  if (count === 1) return [x, y, 1];
  const scale = +(0.92 / Math.sqrt(count)).toFixed(2);
  const angle = Math.PI * (1.25 + (2 * n) / count);
  const radius = count > 4 ? 52 - 46 * scale : 30;
  return [
    Math.round(x + radius * Math.cos(angle)),
    Math.round(y + radius * Math.sin(angle)),
    scale,
  ];
}

function placeOf([, row, column]: Mark): Place {
  return [centre(column), centre(row), 1];
}

function cellKey([, row, column]: Mark): string {
  return `${row},${column}`;
}

export function transformOf([x, y, scale]: Place): string {
  return `translate(${x} ${y})${scale === 1 ? "" : ` scale(${scale})`}`;
}
