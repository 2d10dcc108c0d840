/** Which cells are shown, and how large. In a drawing's own units a cell is 100 wide. */

import type { Timeline } from "./timeline.ts";

export interface View {
  top: number;
  left: number;
  rows: number;
  columns: number;
  /** The side of a cell, in pixels. */
  cell: number;
  gutter: ReturnType<typeof gutterOf>;
}

/** Pixels beside and above the board for axes and titles, and on the other sides for air. */
export function gutterOf({ rim }: Timeline) {
  return { left: rim.rowAxis ? 24 : 10, top: rim.titleOverAxis ? 34 : 18, right: 10, bottom: 4 };
}

/** Below this many pixels a cell, art and labels give way to plain colour. */
export const DENSE_BELOW = 12;

/** The whole board, as large as fits these pixels. */
export function wholeView(
  timeline: Timeline,
  width: number,
  height: number,
  most: number,
  size = timeline.size,
): View {
  const { top, right, bottom, left } = timeline.margin;
  const rows = size[0] + top + bottom;
  const columns = size[1] + left + right;
  const cell = Math.min(most, width / columns, height / rows);
  // Whole pixels keep the grid sharp, but cost too much room when cells are tiny.
  const sharp = cell > 6 ? Math.floor(cell) : cell;
  return { top: -top, left: -left, rows, columns, cell: sharp, gutter: gutterOf(timeline) };
}

export function shows(view: View, row: number, column: number): boolean {
  const [down, across] = [row - view.top + 0.5, column - view.left + 0.5];
  return down >= 0 && down < view.rows && across >= 0 && across < view.columns;
}

/** So many pixels, in the drawing's units. */
export function units(view: View, pixels: number): number {
  return Math.round((pixels * 100) / view.cell);
}

export function centre(index: number): number {
  return Math.round(index * 100 + 50);
}
