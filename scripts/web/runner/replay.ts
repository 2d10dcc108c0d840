/** Feeds the player with the recording of the input that was last run. */
import type { Activity } from "../activity.ts";
import { button, element, part } from "../dom.ts";
import type { Engine } from "../engine.ts";
import { say } from "../language.ts";
import { Player } from "../replay/player.ts";
import type { Chunk } from "../replay/types.ts";

/** Rules that search before their first step cannot watch the clock themselves. */
const DEADLINE_SECONDS = 20;

export interface Position {
  case: number;
  path: string[];
  step: number;
}

export const START: Position = { case: 0, path: [], step: 0 };

export function isPosition(value: unknown): value is Position {
  const { case: index, path, step } = (value ?? {}) as Record<string, unknown>;
  const isCount = (number: unknown) => Number.isInteger(number) && Number(number) >= 0;
  const isPath = Array.isArray(path) && path.every((key) => typeof key === "string");
  return isCount(index) && isCount(step) && isPath;
}

/** The cases of a paste. */
export interface Cases {
  inputs: string[];
  answers: string[];
}

export class Replay {
  readonly #player: Player;
  readonly #stage: HTMLElement;
  readonly #picker: HTMLSelectElement;
  readonly #note: HTMLElement;
  readonly #detour: HTMLElement;
  readonly #error: HTMLElement;
  #cases: Cases;
  /** The options that the reader chose. At later forks the best one is taken. */
  #chosen: string[] = [];
  #outdated = false;

  constructor(
    root: HTMLElement,
    private readonly engine: Engine,
    private readonly activity: Activity,
    private readonly worked: { input: string; chunk: Chunk },
  ) {
    this.#stage = part(root, "replay");
    this.#picker = part(root, "cases");
    this.#note = part(root, "replay-note");
    this.#detour = part(root, "detour");
    this.#error = part(root, "error");
    this.#player = new Player(this.#stage, {
      onBranch: (path, step) => this.#go({ ...this.position, path, step }),
    });
    this.#picker.addEventListener("change", () => this.#go({ ...START, case: this.position.case }));
    this.#cases = { inputs: [worked.input], answers: [resultOf(worked.chunk) ?? ""] };
    this.#player.load(worked.chunk);
  }

  get position(): Position {
    const { step } = this.#player;
    return { case: Math.max(0, this.#picker.selectedIndex), path: this.#chosen, step };
  }

  /** With every fork's option named, for a release that breaks ties in another way. */
  get exactPosition(): Position {
    const { path } = this.#player;
    return { ...this.position, path: path.length < this.#chosen.length ? this.#chosen : path };
  }

  /** Go back to a place in the worked example. Only a choice needs Python. */
  resume(position: Position): void {
    if (position.path.length) this.#go({ ...position, case: 0 });
    else this.#player.load(this.worked.chunk, position.step);
  }

  markOutdated(outdated: boolean): void {
    this.#outdated = this.#detour.hidden = outdated;
    if (this.#stage.hidden) return; // the note says why there is no replay
    this.#note.textContent = !outdated
      ? ""
      : say(
          "This replay is of an earlier input. Press Run to watch the one in the box.",
          "이전 입력의 리플레이입니다. 지금 입력을 보려면 실행을 누르세요.",
        );
  }

  /** `onArrival` is called once the position's step is on show; the recording may go on. */
  show(cases: Cases, position: Position, signal: AbortSignal, onArrival: () => void) {
    this.#cases = cases;
    const names = cases.inputs.map((_, index) => say(`Case ${index + 1}`, `케이스 ${index + 1}`));
    this.#picker.replaceChildren(...names.map((name) => element("option", {}, name)));
    this.#picker.selectedIndex = Math.min(position.case, names.length - 1);
    this.#picker.hidden = names.length < 2;
    return this.#record({ ...position, case: this.#picker.selectedIndex }, signal, onArrival);
  }

  #go(position: Position): void {
    this.activity.run("", this.#error, (signal) => this.#record(position, signal));
  }

  async #record(position: Position, signal: AbortSignal, onArrival?: () => void): Promise<void> {
    const { case: index, path, step } = position;
    const ask = (method: string, args = {}) =>
      this.engine.call<Chunk>(method, args, signal, DEADLINE_SECONDS);
    this.activity.show(say("Recording the replay", "리플레이 만드는 중"));
    this.#stage.ariaBusy = "true";
    this.#showDetour();
    this.#chosen = path;
    const arrive = () => {
      onArrival?.();
      onArrival = undefined;
    };
    let chunk: Chunk | undefined;
    try {
      chunk = await ask("start_replay", { text: this.#cases.inputs[index], path });
      this.#stage.ariaBusy = null;
      this.#stage.hidden = false;
      this.markOutdated(this.#outdated);
      this.#player.load(chunk, step);
      let recorded = chunk.frames.length;
      for (; !chunk.end; recorded += chunk.frames.length) {
        if (recorded > step) arrive();
        chunk = await ask("continue_replay");
        this.#player.append(chunk);
      }
      if (path.length) this.#explainDetour(resultOf(chunk), index);
      arrive();
    } catch (error) {
      if (!signal.aborted && !String(error).includes("KeyboardInterrupt")) throw error;
      this.#cutShort(chunk, signal.aborted);
    } finally {
      this.#stage.ariaBusy = null;
    }
  }

  /** Say why the replay's result is not the answer, if it is not. */
  #explainDetour(result: string | undefined, index: number): void {
    const inLine = (text = "") => text.trim().split(/\s+/).join(", ");
    const [reached, answer] = [inLine(result), inLine(this.#cases.answers[index])];
    if (result === undefined || reached === answer) return;
    const back = () => {
      this.#stage.focus({ preventScroll: true }); // the button is about to go
      this.#go({ ...this.position, path: [] });
    };
    this.#showDetour(
      say(
        `The choices in the replay lead to ${reached}. The answer, ${answer}, comes from the best choices.`,
        `리플레이에서 고른 대로 진행한 결과는 ${reached}입니다. 답(${answer})은 가장 좋은 선택을 했을 때의 결과입니다.`,
      ),
      button(say("Take the best choices", "가장 좋은 선택으로"), back),
    );
  }

  /** On a narrow screen the note is above the player, which must stay where the reader sees it. */
  #showDetour(...content: (Node | string)[]): void {
    const before = this.#stage.getBoundingClientRect();
    this.#detour.replaceChildren(...content);
    const shift = this.#stage.getBoundingClientRect().top - before.top;
    if (shift && before.top < innerHeight && before.bottom > 0) scrollBy(0, shift);
  }

  #cutShort(last: Chunk | undefined, stopped: boolean): void {
    const note = stopped
      ? say("The replay was cut short: it was stopped.", "리플레이를 만들다가 중지했습니다.")
      : say(
          "The replay was cut short: this input takes too long to play out.",
          "이 입력은 재생하는 데 너무 오래 걸려 리플레이를 끊었습니다.",
        );
    if (last) {
      this.#player.append({ ...last, looks: [], stamps: [], frames: [], end: "cut", note });
    } else {
      this.#stage.hidden = true;
      this.#note.textContent = note;
    }
  }
}

function resultOf({ frames }: Chunk): string | undefined {
  return frames.at(-1)?.result;
}
