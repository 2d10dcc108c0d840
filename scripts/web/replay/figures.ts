/** Figures for the build: each line of stdin is a JSON request, answered by a line of stdout. */

import { createHash } from "node:crypto";
import { createInterface } from "node:readline";
import { countersMarkup, legendMarkup } from "./legend.ts";
import { frameOf } from "./paper.ts";
import { type Drawing, draw, LAYERS, type Sprite, transformOf } from "./render.ts";
import { type ArtSource, escaped, inlineArt } from "./stamps.ts";
import { NO_STAMP } from "./tiles.ts";
import { item, Timeline } from "./timeline.ts";
import type { Chunk, Look } from "./types.ts";
import { wholeView } from "./view.ts";

interface Request {
  chunk: Chunk;
  /** A negative step counts from the end. */
  steps: number[];
  kind: "figure" | "thumbnail";
}

/** Each look's art once a figure, under an id that no different figure has. */
class SharedArt {
  readonly #ids = new Map<Look, string>();

  constructor(readonly prefix: string) {}

  readonly use: ArtSource = (look) => {
    if (!this.#ids.has(look)) this.#ids.set(look, `${this.prefix}${this.#ids.size}`);
    return `<use href="#${this.#ids.get(look)}"/>`;
  };

  definitions(): string {
    const arts = [...this.#ids].map(([look, id]) => `<g id="${id}">${inlineArt(look)}</g>`);
    return `<defs>${arts.join("")}</defs>`;
  }
}

function spriteMarkup({ markup, place }: Sprite): string {
  if (!place) return markup;
  const isLoneUse = place[2] === 1 && /^<use [^>]*>$/.test(markup);
  if (isLoneUse) return markup.replace("/>", ` x="${place[0]}" y="${place[1]}"/>`);
  return `<g transform="${transformOf(place)}">${markup}</g>`;
}

function layersMarkup(drawing: Drawing): string {
  const layers = LAYERS.filter((name) => drawing[name].size).map((name) => {
    const byColour = new Map<string | undefined, string>();
    for (const sprite of drawing[name].values()) {
      byColour.set(sprite.colour, (byColour.get(sprite.colour) ?? "") + spriteMarkup(sprite));
    }
    const groups = [...byColour].map(([colour, markup]) =>
      colour ? `<g data-colour="${colour}">${markup}</g>` : markup,
    );
    return `<g class="gb-${name}">${groups.join("")}</g>`;
  });
  return layers.join("");
}

function seek(timeline: Timeline, step: number): void {
  const index = step < 0 ? timeline.length + step : step;
  if (index < 0 || index >= timeline.length) {
    throw new Error(`There is no step ${step}: the recording has ${timeline.length} steps.`);
  }
  timeline.seek(index);
}

function looksShown({ tiles, pieces, frame, lines, stamps }: Timeline): number[] {
  const marks = [...pieces, ...frame.marks].map((mark) => mark?.[0] ?? NO_STAMP);
  const used = [...new Set(tiles.stamps), ...marks].filter((stamp) => stamp !== NO_STAMP);
  return [...used.map((stamp) => item(stamps, stamp)[0]), ...lines.map(([look]) => look)];
}

function figure(timeline: Timeline, steps: number[], art: SharedArt): string {
  const shown = new Set<number>();
  let widest = 0;
  const panels = steps.map((step) => {
    seek(timeline, step);
    const view =
      steps.length === 1 ? wholeView(timeline, 440, 360, 60) : wholeView(timeline, 290, 290, 50);
    const { viewBox, width, height } = frameOf(view);
    widest = Math.max(widest, width);
    for (const look of looksShown(timeline)) shown.add(look);
    const { say, counters } = timeline.frame;
    return (
      `<div class="gb-panel"><svg class="gb-svg" viewBox="${viewBox}" ` +
      `width="${width}" height="${height}" aria-hidden="true">` +
      `${layersMarkup(draw(timeline, view, art.use))}</svg>` +
      `<p class="gb-say" data-step="${timeline.step}">${escaped(say)}</p>` +
      `<div class="gb-counters">${countersMarkup(counters)}</div></div>`
    );
  });
  const legend = legendMarkup(
    timeline.looks.filter((_, index) => shown.has(index)),
    art.use,
  );
  const across = steps.length === 4 ? 2 : steps.length; // four read best as two by two
  return (
    `<div class="gb-panels" style="--board-width:${widest}px;--across:${across}">` +
    `<div class="gb-steps">${panels.join("")}</div>` +
    `<div class="gb-legend">${legend}</div>` +
    `<svg class="gb-definitions" aria-hidden="true">${art.definitions()}</svg></div>`
  );
}

function thumbnail(timeline: Timeline, step: number, art: SharedArt): string {
  seek(timeline, step);
  const view = wholeView(timeline, 260, 260, 44);
  const drawing = draw(timeline, view, art.use);
  drawing.axes.clear();
  const box = [
    view.left * 100 - 6,
    view.top * 100 - 6,
    view.columns * 100 + 12,
    view.rows * 100 + 12,
  ];
  return (
    `<svg class="gb-svg gb-thumbnail" viewBox="${box.join(" ")}" aria-hidden="true">` +
    `${layersMarkup(drawing)}${art.definitions()}</svg>`
  );
}

function answer(request: Request): string {
  const digest = createHash("sha256").update(JSON.stringify(request)).digest("base64url");
  const art = new SharedArt(`g${digest.slice(0, 6)}`);
  const timeline = new Timeline(request.chunk);
  return request.kind === "figure"
    ? figure(timeline, request.steps, art)
    : thumbnail(timeline, item(request.steps, 0), art);
}

createInterface({ input: process.stdin }).on("line", (line) => {
  process.stdout.write(`${JSON.stringify(answer(JSON.parse(line)))}\n`);
});
