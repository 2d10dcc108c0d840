/** The examples' buttons, and the player that shows an example or a counterexample. */
import { copyButton, jsonPart, onClick, part, parts } from "../dom.ts";
import { say } from "../language.ts";
import type { Chunk } from "../replay/types.ts";
import { type Cases, Replay, START } from "../runner/replay.ts";
import type { Workspace } from "../workspace.ts";

export class Examples {
  /** Then the replay is folded away, and nothing else opens it. */
  readonly spoils: boolean;
  readonly #replay: Replay;

  constructor(
    private readonly root: HTMLElement,
    private readonly workspace: Workspace,
  ) {
    const { engine, activity, examples } = workspace;
    const worked = { input: examples[0] ?? "", chunk: jsonPart<Chunk>(root, "worked-example") };
    this.#replay = new Replay(root, engine, activity, worked);
    const [fold] = parts(root, "spoiling-replay");
    fold?.addEventListener("toggle", () => workspace.attempts.markRead());
    this.spoils = !!fold;
    for (const example of parts(root, "example")) {
      const [input, output] = [part(example, "example-input"), part(example, "example-output")];
      const textOf = (node: HTMLElement) => `${node.textContent}\n`;
      input.before(copyButton(say("Copy the input", "입력 복사"), () => textOf(input)));
      output.before(copyButton(say("Copy the output", "출력 복사"), () => textOf(output)));
      onClick(example, "watch", () => this.watch(textOf(input), 0, example.dataset.title));
    }
  }

  watch(text: string, index: number, title = say("Counterexample", "반례")): void {
    const { engine, activity } = this.workspace;
    const heading = part(this.root, "watched");
    heading.focus({ preventScroll: true });
    part(this.root, "watching").scrollIntoView({ block: "nearest" });
    activity.run(say("Running", "실행 중"), part(this.root, "error"), async (signal) => {
      const cases = await engine.call<Cases>("solve", { text, insist: true }, signal);
      await this.#replay.show(cases, { ...START, case: index }, signal, () => {
        heading.textContent = say(`${title}, step by step`, `${title} 따라가 보기`);
      });
    });
  }
}
