import { escaped } from "./stamps.ts";
import { item } from "./timeline.ts";
import type { Cell, Look } from "./types.ts";
import { centre } from "./view.ts";

type Point = [x: number, y: number];

/** How far an arrow keeps from the centres of its end cells, to leave their pieces in view. */
const CLEARANCE = 26;

export function lineMarkup(look: Look, cells: Cell[], width: number): string {
  const points = cells.map(([row, column]): Point => [centre(column), centre(row)]);
  const [first, second] = points;
  const [last, beforeLast] = [points.at(-1), points.at(-2)];
  if (!first || !last) return "";
  if (look.stroke === "band") {
    return `<path class="gb-band" stroke-width="${Math.max(54, width * 1.5)}" d="M${points}h0"/>`;
  }
  if (look.stroke === "plain" || look.stroke === "bold") {
    const thickness = look.stroke === "bold" ? width * 2 : Math.round(width * 0.7);
    return `<path class="gb-line" stroke-width="${thickness}" d="M${points}"/>`;
  }
  if (!second || !beforeLast) return "";
  const tip = towards(last, beforeLast, CLEARANCE);
  let d = `M${[towards(first, second, CLEARANCE), ...points.slice(1, -1), tip]}`;
  if (look.stroke !== "dashed") {
    const barb = (angle: number) => towards(last, beforeLast, width * 2.8, angle, tip);
    d += `M${[barb(0.6), tip, barb(-0.6)]}`;
  }
  const dashes =
    look.stroke === "dashed" ? ` stroke-dasharray="${width * 1.6} ${width * 2.4}"` : "";
  return (
    `<g class="gb-line"${dashes}><path class="gb-halo" stroke-width="${width * 2}" d="${d}"/>` +
    `<path stroke-width="${width}" d="${d}"/></g>`
  );
}

/** A label that lies `share` of the way along the line's middle stretch. */
export function lineLabel(cells: Cell[], label: string, share: number, size: number): string {
  const from = item(cells, Math.max(0, (cells.length >> 1) - 1));
  const to = item(cells, cells.length >> 1);
  const at = (axis: 0 | 1) => centre(from[axis] + share * (to[axis] - from[axis]));
  return `<text class="gb-on-line" x="${at(1)}" y="${at(0)}" font-size="${size}">${escaped(label)}</text>`;
}

/** The point at this distance from `start`, in the direction of `from` → `to` turned by `angle`. */
function towards(from: Point, to: Point, distance: number, angle = 0, start = from): Point {
  const bearing = Math.atan2(to[1] - from[1], to[0] - from[0]) + angle;
  return [
    Math.round(start[0] + distance * Math.cos(bearing)),
    Math.round(start[1] + distance * Math.sin(bearing)),
  ];
}
