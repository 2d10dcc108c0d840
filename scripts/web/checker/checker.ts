/** Carries runs between the judge in our worker and the reader's program in the sandbox. */
import type { Task } from "../activity.ts";
import { fromBase64 } from "../bytes.ts";
import { onClick, part, saveFile } from "../dom.ts";
import { InputError } from "../engine.ts";
import { say } from "../language.ts";
import { showComparison } from "../replay/comparison.ts";
import type { Chunk } from "../replay/types.ts";
import { type Outcome, type Run, Sandbox } from "../sandbox/sandbox.ts";
import { setUpBackup } from "../storage/backup.ts";
import { BADGES, followProgress, setUpClearing } from "../storage/progress.ts";
import { Store } from "../storage/work.ts";
import type { Workspace } from "../workspace.ts";
import { Draft } from "./draft.ts";
import { type Explanation, Findings, type Report } from "./findings.ts";

type Reply<Result> =
  | { runs: Run[]; progress: { doing: string; done: number; total: number }; report: Result | null }
  | { runs: null; report: Result };

/** What the page around the checker offers it. */
export interface Host {
  /** The input to try the program on. If it can be edited, it fires "change". */
  input: { readonly text: string } & Partial<EventTarget>;
  /** Replay an input, where there is a player. */
  watch?(input: string): void;
}

const COMPARISON_SECONDS = 10;

export class Checker {
  readonly #store: Store;
  readonly #draft: Draft;
  readonly #findings: Findings;
  readonly #sandbox: Sandbox;

  constructor(
    private readonly root: HTMLElement,
    private readonly workspace: Workspace,
    private readonly host: Host,
  ) {
    const { engine } = workspace;
    this.#store = new Store(part(root, "storage-warning"));
    this.#findings = new Findings(root, (name) => workspace.linkTo(name), host.watch);
    this.#sandbox = new Sandbox(engine.setup);
    const runMine = () => this.#start(say("Running", "실행 중"), (it) => this.#runOnInput(it));
    const check = () => this.#start(say("Checking", "채점 중"), (it) => this.#check(it));
    const download = () =>
      this.#start(say("Making the cases", "케이스 만드는 중"), (it) => this.#download(it));
    this.#draft = new Draft(root, workspace, this.#store, runMine);
    this.#draft.addEventListener("change", () => this.#findings.setCode(this.#draft.text));
    host.input.addEventListener?.("change", () => this.#findings.setInput(host.input.text));
    setUpBackup(root, this.#store);
    setUpClearing(part(root, "clear-progress"), this.#store, [engine.problem]);
    followProgress(this.#store, () => {
      const progress = this.#store.get(engine.problem, "progress");
      part(root, "standing").textContent = progress
        ? say(`Your best so far: ${BADGES[progress]}`, `지금까지의 기록: ${BADGES[progress]}`)
        : "";
    });
    onClick(root, "judge", check);
    onClick(root, "run-mine", runMine);
    onClick(root, "download-cases", download);
    for (const name of ["judge", "run-mine", "download-cases"]) {
      part(root, name).removeAttribute("disabled");
    }
  }

  #start(label: string, task: Task): void {
    this.workspace.activity.run(label, part(this.root, "check-error"), task);
  }

  /** The program to run. Its sandbox boots meanwhile, beside our own worker. */
  #begin(signal: AbortSignal, input?: string): string {
    const source = this.#draft.text;
    this.#findings.begin(source, input);
    if (!source.trim()) {
      throw new InputError(say("The editor is empty.", "편집기에 코드가 없습니다."));
    }
    signal.addEventListener("abort", () => this.#sandbox.stop());
    this.#sandbox.start().catch(() => {}); // the first run reports a failure
    return source;
  }

  get #seed(): number {
    return Math.trunc(part<HTMLInputElement>(this.root, "seed").valueAsNumber) || 0;
  }

  async #check(signal: AbortSignal): Promise<void> {
    const { engine } = this.workspace;
    const source = this.#begin(signal);
    const earns = !this.#draft.isOurs;
    signal.addEventListener("abort", () => this.#findings.interrupt());
    const previous = this.#store.get(engine.problem, "counterexample") ?? "";
    const args = { source, seed: this.#seed, previous };
    const show = (report: Report) => this.#show(report, earns);
    const report = await this.#carry("start_check", args, signal, show);
    show(report);
    await this.#compare(report, this.#findings.finish(report), signal);
  }

  /** Do the runs that the judge asks for until it has its result. */
  async #carry<Result>(
    method: string,
    args: object,
    signal: AbortSignal,
    showEarly?: (result: Result) => void,
  ): Promise<Result> {
    const { engine, activity } = this.workspace;
    const first = await engine.call<Reply<Result> & { program: string }>(method, args, signal);
    let reply: Reply<Result> = first;
    while (reply.runs) {
      activity.show(reply.progress.doing, reply.progress.done, reply.progress.total);
      if (reply.report) showEarly?.(reply.report);
      const outcomes: Outcome[] = await this.#sandbox.run(first.program, reply.runs);
      reply = await engine.call<Reply<Result>>("carry_on", { outcomes }, signal);
    }
    return reply.report;
  }

  #show(report: Report, earnsProgress: boolean): void {
    const { verdict, slow, cases } = report;
    const { problem } = this.workspace.engine;
    const progress = verdict === "accepted" ? "passed" : slow ? "slow" : "tried";
    this.#findings.showReport(report, earnsProgress);
    if (earnsProgress) this.#store.advance(problem, progress);
    // An input that is merely too slow would cost the next check its whole allowance up front.
    const last = cases.at(-1);
    if (last && !slow) this.#store.set(problem, "counterexample", last);
  }

  async #compare({ mistakes }: Report, place: HTMLElement, signal: AbortSignal): Promise<void> {
    const mistake = mistakes.find(({ replayOn }) => replayOn);
    if (!mistake) return;
    type Comparison = { right: Chunk; wrong: Chunk; step: number };
    const args = { text: mistake.replayOn, mistake: mistake.name };
    const it = await this.workspace.engine.call<Comparison>(
      "compare",
      args,
      signal,
      COMPARISON_SECONDS,
    );
    showComparison(place, it.right, it.wrong, it.step);
  }

  async #runOnInput(signal: AbortSignal): Promise<void> {
    const { text } = this.host.input;
    const source = this.#begin(signal, text);
    this.#findings.showRun(await this.#carry<Explanation>("start_run", { source, text }, signal));
  }

  async #download(signal: AbortSignal): Promise<void> {
    const { engine } = this.workspace;
    const { base64 } = await engine.call<{ base64: string }>(
      "case_archive",
      { seed: this.#seed },
      signal,
    );
    saveFile(`${engine.problem}-cases.zip`, fromBase64(base64, "application/zip"));
  }
}
