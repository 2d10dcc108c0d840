/** A technique's example: run it, change it, and see what it printed. */
import { Activity, loadScript } from "../activity.ts";
import { element, onClick, paragraph, part, titledText } from "../dom.ts";
import { say } from "../language.ts";
import { errorOutput, toneOf } from "../outputs.ts";
import type { PythonSetup } from "../python/setup.ts";
import type { Outcome, Status } from "../sandbox/sandbox.ts";
import { setUpBackup } from "../storage/backup.ts";
import { Store } from "../storage/work.ts";
import type { Execution } from "./execution.ts";
import { setUpCode, setUpInput } from "./texts.ts";

/** Made by scripts/site/technique_page.py. */
export interface Setup {
  key: string;
  root: string;
  python: Omit<PythonSetup, "base">;
  failures: Record<Exclude<Status, "ok">, [name: string, sentence: string]>;
}

/** More than this is left for the reader to go to, rather than read out. */
const MOST_ANNOUNCED = 300;

export class Program {
  readonly #activity: Activity;
  readonly #error: HTMLElement;
  readonly #verdict: HTMLElement;
  readonly #outputs: HTMLElement;
  readonly #code: () => string;
  readonly #input: () => string;
  readonly #note: HTMLElement;
  /** The original example's output, as the page came with it. */
  readonly #original: Node[];
  /** What the last run was given, until the original's output is shown again. */
  #ran: { source: string; input: string } | undefined;
  #execution: Execution | undefined;

  constructor(
    root: HTMLElement,
    private readonly setup: Setup,
  ) {
    const store = new Store(part(root, "storage-warning"));
    const run = () => {
      this.#activity.run(say("Running", "실행 중"), this.#error, (signal) => this.#run(signal));
    };
    this.#activity = new Activity(part(root, "status"));
    this.#error = part(root, "error");
    this.#verdict = part(root, "verdict");
    this.#outputs = part(root, "outputs");
    this.#note = part(root, "run-note");
    this.#original = [...this.#outputs.childNodes];
    const listeners = {
      onRun: run,
      onChange: () => this.#markIfOutdated(),
      onReset: () => this.#forgetIfOutdated(),
    };
    this.#code = setUpCode(root, setup.key, store, listeners);
    this.#input = setUpInput(root, `${setup.key}-input`, store, listeners);
    setUpBackup(root, store);
    onClick(root, "run", run);
  }

  async #run(signal: AbortSignal): Promise<void> {
    const [source, input] = [this.#code(), this.#input()];
    this.#ran = { source, input };
    this.#clear();
    const script = await loadScript(import("./execution.ts"), this.#error);
    if (!script) return;
    const base = new URL(this.setup.root, location.href).href;
    this.#execution ??= new script.Execution({ ...this.setup.python, base }, this.#activity);
    this.#show(await this.#execution.run(source, input, signal));
    this.#markIfOutdated();
  }

  #clear(): void {
    for (const node of [this.#verdict, this.#outputs, this.#note]) node.replaceChildren();
    delete this.#verdict.dataset.verdict;
  }

  get #outdated(): boolean {
    return !!this.#ran && (this.#ran.source !== this.#code() || this.#ran.input !== this.#input());
  }

  #markIfOutdated(): void {
    const outdated = this.#outdated && this.#verdict.hasChildNodes();
    this.#verdict.toggleAttribute("data-outdated", outdated);
    this.#note.textContent = outdated
      ? say(
          "The code or the input has changed since this run.",
          "이 실행 뒤로 코드나 입력이 바뀌었습니다.",
        )
      : "";
  }

  #forgetIfOutdated(): void {
    if (!this.#outdated) return;
    this.#activity.cancel();
    this.#ran = undefined;
    this.#clear();
    this.#outputs.append(...this.#original);
  }

  #show({ status, stdout, stderr, seconds }: Outcome): void {
    const printed = stdout || say("(none)", "(없음)");
    this.#outputs.replaceChildren(
      titledText(say("Output", "출력"), printed, { "data-testid": "output" }),
      ...errorOutput(stderr),
    );
    if (status === "ok") {
      const ms = Math.round(seconds * 1000);
      this.#verdict.append(paragraph(say(`Finished in ${ms} ms.`, `${ms} ms 만에 끝났습니다.`)));
    } else {
      const [name, sentence] = this.setup.failures[status];
      this.#verdict.append(element("strong", {}, name), paragraph(sentence));
    }
    const spoken = status === "ok" ? printed : (stderr.trimEnd().split("\n").at(-1) ?? "");
    this.#verdict.append(
      element("span", { class: "gb-visually-hidden" }, spoken.slice(0, MOST_ANNOUNCED)),
    );
    this.#verdict.dataset.tone = toneOf(status);
    this.#verdict.dataset.verdict = status;
  }
}
