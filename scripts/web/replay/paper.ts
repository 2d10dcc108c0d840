/** What is there before anything happens: each panel's sheet, grid, axes and title. */

import { escaped } from "./stamps.ts";
import { numbers, type Timeline } from "./timeline.ts";
import type { Panel } from "./types.ts";
import { centre, DENSE_BELOW, units, type View } from "./view.ts";

const AXIS_STEPS = [1, 2, 5, 10, 20, 50, 100, 200];

type Area = Pick<Panel, "corner" | "rows" | "columns">;

/** The indices of the canvas's rows and columns that are both in this area and in view. */
export function visible(area: Area, view: View): [rows: number[], columns: number[]] {
  const range = (first: number, count: number, start: number, size: number) =>
    Array.from({ length: count }, (_, i) => first + i).filter(
      (i) => i >= start && i < start + size,
    );
  return [
    range(view.top, view.rows, area.corner[0], area.rows),
    range(view.left, view.columns, area.corner[1], area.columns),
  ];
}

function papered({ panels }: Timeline): Panel[] {
  return panels.filter(({ paper }) => paper !== "none");
}

function rectangle(className: string, { corner: [top, left], rows, columns }: Panel): string {
  const place = top || left ? ` x="${left * 100}" y="${top * 100}"` : "";
  return `<rect class="${className}"${place} width="${columns * 100}" height="${rows * 100}"/>`;
}

export function sheets(timeline: Timeline): string {
  return papered(timeline)
    .map((panel) => rectangle("gb-paper", panel))
    .join("");
}

export function grids(timeline: Timeline, view: View): string {
  const markup = papered(timeline).map((panel) => {
    const [top, left] = panel.corner;
    const ruled = panel.paper === "grid" && view.cell >= DENSE_BELOW / 2;
    const [rows, columns] = ruled ? visible(panel, view) : [[], []];
    const across = (row: number) => `M${left * 100} ${row * 100}H${(left + panel.columns) * 100}`;
    const down = (column: number) => `M${column * 100} ${top * 100}V${(top + panel.rows) * 100}`;
    const inner = [
      ...rows.filter((row) => row > top).map(across),
      ...columns.filter((column) => column > left).map(down),
    ];
    return `<path class="gb-grid" d="${inner.join("")}"/>${rectangle("gb-border", panel)}`;
  });
  return `<g stroke-width="${units(view, 1)}">${markup.join("")}</g>`;
}

export function axes(timeline: Timeline, view: View): string {
  const markup = timeline.panels.map((panel) => panelAxes(panel, view, timeline.origin));
  return `<g class="gb-axes" font-size="${units(view, 10.5)}">${markup.join("")}</g>`;
}

function panelAxes(panel: Panel, view: View, origin: number): string {
  const [rows, columns] = visible(panel, view);
  const [first, last] = [columns[0], columns.at(-1)];
  if (!rows.length || first === undefined || last === undefined) return "";
  const [row, column] = panel.corner;
  // They stay in sight in a zoomed view, and clear of the margin around the canvas.
  const top = 100 * (row ? Math.max(row, view.top) : view.top);
  const left = 100 * (column ? Math.max(column, view.left) : view.left);
  const axis = (
    indices: number[],
    start: number,
    given: number[],
    pixels: number,
    place: (at: number) => string,
  ) => {
    const step = AXIS_STEPS.find((size) => size * view.cell >= pixels) ?? 500;
    // Given numbers may put a multiple of the step right beside the first.
    const addsFirst = step > 2 && !given.length;
    const numberOf = (index: number) => given[index - start] ?? index - start + origin;
    return indices
      .filter((index) => numberOf(index) % step === 0 || (index === start && addsFirst))
      .map((index) => `<text ${place(centre(index))}>${numberOf(index)}</text>`)
      .join("");
  };
  const widest = String(last - column + origin).length;
  const above = numbers(panel.axes, "columns")
    ? axis(columns, column, [], widest * 7 + 4, (x) => `x="${x}" y="${top - units(view, 9)}"`)
    : "";
  const beside = numbers(panel.axes, "rows")
    ? axis(rows, row, panel.row_numbers, 14, (y) => `x="${left - units(view, 5)}" y="${y}"`)
    : "";
  const title =
    `<text class="gb-title" x="${centre((first + last) / 2)}" ` +
    `y="${top - units(view, above ? 24 : 9)}">${escaped(panel.title)}</text>`;
  return `${above}<g text-anchor="end">${beside}</g>${panel.title && title}`;
}

/** The drawing's `viewBox`, and its size in pixels. */
export function frameOf(view: View) {
  const { left, top, right, bottom } = view.gutter;
  const width = view.columns * view.cell + left + right;
  const height = view.rows * view.cell + top + bottom;
  const corner = [view.left * view.cell - left, view.top * view.cell - top];
  const box = [...corner, width, height].map((pixels) => +((pixels * 100) / view.cell).toFixed(1));
  return { viewBox: box.join(" "), width: Math.round(width), height: Math.round(height) };
}

/** Covers whatever runs out of a zoomed view into the gutters. */
export function mat(view: View): string {
  const [x, y, width, height] = [view.left, view.top, view.columns, view.rows].map((n) => n * 100);
  return `<path class="gb-mat" d="M${x} ${y}m-200-200h9000v9000h-9000zm200 200v${height}h${width}v-${height}z"/>`;
}
