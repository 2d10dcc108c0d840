/** What stands beside a board, in a figure and in the player alike. */

import { lineMarkup } from "./lines.ts";
import { type ArtSource, escaped, inlineArt, labelMarkup, stampMarkup } from "./stamps.ts";
import type { Cell, Frame, Look, Stamp } from "./types.ts";

const PLAIN: Stamp = [0, "", null, 1, 1];
const DIAGONAL: Cell[] = [
  [0.45, -0.45],
  [-0.45, 0.45],
];
const ACROSS: Cell[] = [
  [0, -0.22],
  [0, 0.22],
];
const MOST_ICONS = 5;

/** A look as a small decorative picture, for a legend or a button. */
export function icon(look: Look, stamp: Stamp = PLAIN, art: ArtSource = inlineArt): string {
  const worn: Stamp = [stamp[0], stamp[1] || look.letter, stamp[2], stamp[3], 1];
  const label = worn[1] && `<g class="gb-labels">${labelMarkup(look, worn, 60)}</g>`;
  const whole = look.stroke ? "" : stampMarkup(look, stamp, art);
  const picture = look.stroke
    ? lineMarkup(look, look.stroke === "band" ? ACROSS : DIAGONAL, 11)
    : (look.wide > 1 ? `<g transform="scale(${1 / look.wide} 1)">${whole}</g>` : whole) + label;
  const corner = look.stroke ? 0 : -50;
  return (
    `<svg class="gb-icon${look.covers ? " gb-covers" : ""}" data-colour="${look.colour}" ` +
    `viewBox="${corner} ${corner} 100 100" aria-hidden="true">${picture}</svg>`
  );
}

/** Looks of one name share an entry, and a look without a name has none. */
export function legendMarkup(looks: Look[], art: ArtSource = inlineArt): string {
  const names = new Set(looks.map((look) => look.name).filter(Boolean));
  const entries = [...names].map((name) => {
    const alike = looks.filter((look) => look.name === name).slice(0, MOST_ICONS);
    return `<span>${alike.map((look) => icon(look, PLAIN, art)).join("")}${escaped(name)}</span>`;
  });
  return entries.join(" ");
}

export function countersMarkup(counters: Frame["counters"]): string {
  return counters
    .map(([name, value]) => `<span>${escaped(name)} <b>${escaped(value)}</b></span>`)
    .join(" ");
}
