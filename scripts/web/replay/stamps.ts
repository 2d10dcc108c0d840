/** The markup of one stamp, drawn around the centre of its cell. */

import type { Look, Stamp } from "./types.ts";

export type Turn = [degrees: number, mirror: 1 | -1];

/** Gives a look's art. Figures refer to one shared copy instead of repeating it. */
export type ArtSource = (look: Look) => string;

const POINTER = '<path class="gb-pointer" d="M52 0L38 12L41 0L38-12Z"/>';

export const inlineArt: ArtSource = (look) =>
  `<g class="gb-art" transform="translate(${-50 * look.wide} -50)">${look.art}</g>`;

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The class that paints most of a look. */
export function mainPaint({ art, covers }: Look): string {
  return !covers && art.includes('"body') ? "body" : (/class="(\w+)/.exec(art)?.[1] ?? "body");
}

/** The pointer, like a profile, is drawn facing right. */
export function turnOf(look: Look, [, , heading]: Stamp): Turn | undefined {
  if (heading === null) return undefined;
  if (look.profile) return [heading - 90, heading > 180 ? -1 : 1];
  return [look.turns ? heading : heading - 90, 1];
}

export function stampMarkup(look: Look, stamp: Stamp, source: ArtSource): string {
  const turn = turnOf(look, stamp);
  const art = stamp[3] < 1 ? `<g opacity="${opacity(stamp)}">${source(look)}</g>` : source(look);
  if (!turn) return art;
  const turned = (markup: string) =>
    `<g class="gb-turn" transform="rotate(${turn[0]}) scale(1 ${turn[1]})">${markup}</g>`;
  if (look.profile) return turned(art + POINTER);
  return look.turns ? turned(art) : art + turned(POINTER);
}

/** Even the faintest stamp can be seen. */
export function opacity(stamp: Stamp): number {
  return Math.round(3 + 17 * stamp[3]) / 20;
}

/** A label grows past its shape, up to the width of the cell, rather than shrink below `least`. */
export function labelMarkup(look: Look, stamp: Stamp, least: number, corner?: number): string {
  const text = stamp[1];
  const middle = 50 * look.wide;
  const [x, y, room] = corner ? [middle + corner * (middle - 23), 80, 44] : look.label;
  const ems = [...text].reduce((sum, sign) => sum + (sign > "\u2000" ? 1 : 0.6), 0);
  const fitting = Math.min(look.type_size, room * 0.8, room / ems);
  const size = Math.round(
    Math.max(fitting, Math.min(corner ? 0 : least, (2 * middle - 4) / ems, 76)),
  );
  const onBody = !corner && stamp[3] > 0.8 && look.art !== "" && mainPaint(look) === "body";
  const place = x === middle && y === 50 ? "" : ` x="${x - middle}" y="${y - 50}"`;
  const paint = onBody ? ' class="gb-on-body"' : "";
  return `<text${paint}${place} font-size="${size}">${escaped(text)}</text>`;
}
