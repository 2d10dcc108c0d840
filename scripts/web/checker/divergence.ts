/** Where the program goes wrong, as solutions/browser/explaining.py describes it. */
import { button, element, paragraph, part } from "../dom.ts";
import type { Editor } from "../editor.ts";
import type { Engine } from "../engine.ts";
import { say } from "../language.ts";
import { Player } from "../replay/player.ts";
import type { Chunk } from "../replay/types.ts";
import { type History, States } from "./states.ts";

export interface Explanation {
  sentences: string[];
  line: number | null;
  divergence: (History & { path: string[] }) | null;
}

/** Low enough for the states above the replay and the controls below it to be in view together. */
const REPLAY_HEIGHT = 270;
const REPLAY_SECONDS = 20;
const TITLE = say("Where it goes wrong", "틀리기 시작하는 곳");
const OUTDATED = say("Where the earlier code went wrong", "고치기 전 코드가 틀리기 시작한 곳");

export class Divergence {
  readonly #node: HTMLElement;
  /** For screen readers. The whole panel would be too much to announce. */
  readonly #news: HTMLElement;
  readonly #title = element("strong");
  #jump: HTMLButtonElement | undefined;
  /** The code that the explanation on show is about. */
  #source: string | undefined;

  constructor(
    root: HTMLElement,
    private readonly engine: Engine,
    private readonly editor: () => Editor,
  ) {
    this.#node = part(root, "divergence");
    this.#news = part(root, "divergence-news");
  }

  clear(): void {
    this.#source = this.#jump = undefined;
    this.#node.replaceChildren();
    this.#news.replaceChildren();
  }

  /** It stays, since the reader mends the code by it; but the line may have moved. */
  markIfOutdated(): void {
    if (this.#source === undefined) return;
    const outdated = this.editor().text !== this.#source;
    this.#node.toggleAttribute("data-outdated", outdated);
    this.#title.textContent = outdated ? OUTDATED : TITLE;
    if (this.#jump) this.#jump.disabled = outdated;
  }

  /** Ends when the replay of the failing input has been recorded. */
  async show(explanation: Explanation, source: string, input: string, signal: AbortSignal) {
    const { sentences, line, divergence } = explanation;
    if (!sentences.length) return;
    this.#source = source;
    const heading = element("div", { class: "gb-row gb-spread" }, this.#title);
    if (line) heading.append(this.#pointTo(line));
    this.#node.append(heading, paragraph(sentences.join(" ")));
    this.#news.textContent = say(
      "An explanation follows the verdict.",
      "채점 결과 뒤에 설명이 추가됐습니다.",
    );
    this.markIfOutdated();
    if (!divergence) return;

    const stage = element("div", { "data-testid": "divergence-replay" });
    const states = new States(divergence, (step) => player.seek(step));
    const onStep = (step: number) => states.follow(step);
    const player = new Player(stage, { onStep, fixed: true, tallest: REPLAY_HEIGHT });
    this.#node.append(states.node, stage);
    let chunk = await this.#ask("start_replay", { text: input, path: divergence.path }, signal);
    player.load(chunk, states.step);
    try {
      while (!chunk.end) {
        chunk = await this.#ask("continue_replay", {}, signal);
        player.append(chunk);
      }
    } finally {
      // Or a stopped replay would say "recording" for good.
      if (!chunk.end) player.append({ ...chunk, looks: [], stamps: [], frames: [], end: "cut" });
    }
  }

  #ask(method: string, args: object, signal: AbortSignal): Promise<Chunk> {
    return this.engine.call<Chunk>(method, args, signal, REPLAY_SECONDS);
  }

  #pointTo(line: number): HTMLElement {
    if (this.editor().text === this.#source) this.editor().markLines([line]);
    const label = say(`Go to line ${line}`, `${line}번째 줄로 가기`);
    this.#jump = button(label, () => this.editor().goToLine(line));
    return this.#jump;
  }
}
