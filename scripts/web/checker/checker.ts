/** Carries runs between the judge in our worker and the reader's program in the sandbox. */
import type { Task } from "../activity.ts";
import { fromBase64 } from "../bytes.ts";
import { button, copyButton, onClick, onRunKey, part, saveFile } from "../dom.ts";
import { InputError } from "../engine.ts";
import { say } from "../language.ts";
import { showComparison } from "../replay/comparison.ts";
import type { Chunk } from "../replay/types.ts";
import type { Outcome, Run } from "../sandbox/sandbox.ts";
import { setUpBackup } from "../storage/backup.ts";
import { BADGES, followProgress, setUpClearing } from "../storage/progress.ts";
import { Store } from "../storage/work.ts";
import type { Workspace } from "../workspace.ts";
import { Divergence, type Explanation } from "./divergence.ts";
import { Drafts } from "./drafts.ts";
import { Findings, type Report, type RunReport, type Subject } from "./findings.ts";
import { Ide } from "./ide.ts";
import { LANGUAGES, type LanguageName, type Runtime } from "./languages.ts";
import { OwnInputs } from "./own.ts";

interface Request<Result> {
  runs: Run[];
  /** A program to run in place of the reader's. */
  instead: string | null;
  progress: { doing: string; done: number; total: number };
  report: Result | null;
}

type Reply<Result> = Request<Result> | { runs: null; report: Result };

/** What the page around the checker offers it. */
export interface Host {
  /** The input to try the program on. If it can be edited, it fires "change". */
  input: { readonly text: string } & Partial<EventTarget>;
  /** Replay one of an input's cases, where there is a player. */
  watch?(input: string, index: number): void;
}

const COMPARISON_SECONDS = 10;

export class Checker {
  readonly #store: Store;
  readonly #drafts: Drafts;
  readonly #own: OwnInputs;
  readonly #ide: Ide;
  readonly #findings: Findings;
  readonly #divergence: Divergence;
  readonly #sandboxes: Partial<Record<LanguageName, Runtime>> = {};
  /** Of the task under way, if that is the checker's and not the runner's. */
  #working: AbortSignal | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly workspace: Workspace,
    private readonly host: Host,
  ) {
    const { engine } = workspace;
    const onChange = () => {
      this.#findings.markIfOutdated();
      this.#divergence.markIfOutdated();
    };
    const present = () => ({
      code: this.#drafts.current.text,
      input: host.input.text,
      output: this.#ide.output.value,
    });
    this.#store = new Store(part(root, "storage-warning"));
    this.#findings = new Findings(root, (name) => workspace.linkTo(name), present, host.watch);
    this.#divergence = new Divergence(root, engine, () => this.#drafts.current.editor);
    this.#drafts = new Drafts(root, workspace, this.#store, () => this.#run());
    this.#own = new OwnInputs(root, engine, this.#store);
    this.#ide = new Ide(root, engine, this.#store, {
      start: (label, task) => this.#start(label, task),
      settings: () => this.#settings,
      onChange,
    });
    this.#drafts.addEventListener("change", onChange);
    this.#drafts.addEventListener("choose", () => this.#onChoice());
    host.input.addEventListener?.("change", onChange);
    this.#onChoice();
    this.#setUpButtons();
    setUpBackup(root, this.#store);
    setUpClearing(part(root, "clear-progress"), this.#store, [engine.problem]);
    followProgress(this.#store, () => {
      const progress = this.#store.get(engine.problem, "progress");
      part(root, "standing").textContent = progress
        ? say(`Your best so far: ${BADGES[progress]}`, `지금까지의 기록: ${BADGES[progress]}`)
        : "";
    });
  }

  #setUpButtons(): void {
    const check = () =>
      this.#start(say("Checking", "채점 중"), (signal) => {
        const sandbox = this.#sandbox;
        return sandbox ? this.#check(sandbox, signal) : this.#review(signal);
      });
    const actions = {
      judge: check,
      "run-mine": () => this.#run(),
      "copy-solver": () => this.#start("", (signal) => this.#drafts.current.borrowSolver(signal)),
      "add-own": () =>
        this.#start(say("Reading the input", "입력 읽는 중"), (signal) =>
          this.#own.add(this.host.input.text, signal),
        ),
      "download-cases": () =>
        this.#start(say("Making the cases", "케이스 만드는 중"), (it) => this.#download(it)),
    };
    for (const [name, action] of Object.entries(actions)) {
      onClick(this.root, name, action);
      part(this.root, name).removeAttribute("disabled");
    }
    onRunKey(this.#ide.output, check);
    part(this.root, "exam-download").after(this.#copyButton());
  }

  #copyButton(): HTMLElement {
    return copyButton(say("Copy my code", "내 코드 복사"), () => this.#drafts.current.text);
  }

  /** What was found, or is being looked for, was about another draft. */
  #onChoice(): void {
    if (this.#working) this.workspace.activity.cancel();
    this.#clear({});
    part(this.root, "check-error").replaceChildren();
    part(this.root, "ide").hidden = !!this.#sandbox;
    part(this.root, "compiler").hidden = this.#drafts.language !== "cpp";
    part(this.root, "run-mine").hidden = !this.#sandbox;
  }

  #clear(subject: Subject): void {
    this.#findings.begin(subject);
    this.#divergence.clear();
  }

  get #sandbox(): Runtime | undefined {
    const { language } = this.#drafts;
    this.#sandboxes[language] ??= LANGUAGES[language].sandbox?.(this.workspace, this.root);
    return this.#sandboxes[language];
  }

  get #settings(): { seed: number; own: string } {
    const seed = Math.trunc(part<HTMLInputElement>(this.root, "seed").valueAsNumber) || 0;
    return { seed, own: this.#own.text };
  }

  #start(label: string, task: Task): void {
    this.workspace.activity.run(label, part(this.root, "check-error"), async (signal) => {
      this.#working = signal;
      try {
        await task(signal);
      } finally {
        if (this.#working === signal) this.#working = undefined;
      }
    });
  }

  /** The program to run. Its sandbox boots meanwhile, beside our own worker. */
  #begin(sandbox: Runtime, signal: AbortSignal, subject: { input?: string } = {}) {
    const { text: source, editor } = this.#drafts.current;
    this.#clear({ code: source, ...subject });
    editor.markLines([]);
    if (!source.trim()) {
      throw new InputError(say("The editor is empty.", "편집기에 코드가 없습니다."));
    }
    signal.addEventListener("abort", () => sandbox.stop());
    sandbox.start().catch(() => {}); // the first run reports a failure
    return { source, kind: LANGUAGES[this.#drafts.language].kind };
  }

  /** Point to where the trouble is, or to the way around it. */
  #pointOut(source: string, { verdict, markedLines }: Report | RunReport): void {
    const { text, editor } = this.#drafts.current;
    if (text === source) editor.markLines(markedLines);
    if (verdict !== "browser_limit") return;
    const leave = button(say("Run it in my own IDE", "내 IDE에서 실행하기"), () => {
      this.#drafts.choose("file");
      part(this.root, "exam-download").focus();
    });
    this.#findings.offer(this.#copyButton(), leave);
  }

  async #check(sandbox: Runtime, signal: AbortSignal): Promise<void> {
    const program = this.#begin(sandbox, signal);
    const earns = !this.#drafts.current.isOurSolver;
    signal.addEventListener("abort", () => this.#findings.interrupt());
    const previous = this.#store.get(this.workspace.engine.problem, "counterexample") ?? "";
    const args = { ...program, ...this.#settings, previous };
    const show = (report: Report) => this.#show(report, earns);
    const report = await this.#carry(sandbox, "start_check", args, signal, show);
    show(report);
    this.#pointOut(program.source, report);
    await this.#compare(report, this.#findings.finish(report), signal);
    const failing = report.cases.at(-1);
    if (failing) await this.#explain(sandbox, program.source, failing, signal);
  }

  async #explain(sandbox: Runtime, source: string, input: string, signal: AbortSignal) {
    const looking = say("looking for where it goes wrong", "틀리기 시작하는 곳을 찾는 중");
    this.workspace.activity.show(looking);
    const explanation = await this.#carry<Explanation>(sandbox, "start_explanation", {}, signal);
    await this.#divergence.show(explanation, source, input, signal);
  }

  async #review(signal: AbortSignal): Promise<void> {
    this.#clear({});
    const output = await this.#ide.read(signal);
    this.#clear({ output });
    const report = await this.#ide.review(output, signal);
    this.#show(report, !this.#drafts.current.isOurSolver);
    if (report.cases.length) {
      const label = say("Download a narrower input.txt", "범위를 좁힌 input.txt 내려받기");
      const narrow = () => this.#ide.download(report.cases);
      this.#findings.offer(button(label, narrow, { "data-testid": "exam-narrow" }));
    }
    await this.#compare(report, this.#findings.finish(report), signal);
  }

  /** Do the runs that the judge asks for until it has its result. */
  async #carry<Result>(
    sandbox: Runtime,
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
      const outcomes: Outcome[] = await sandbox.run(reply.instead ?? first.program, reply.runs);
      reply = await engine.call<Reply<Result>>("carry_on", { outcomes }, signal);
    }
    return reply.report;
  }

  #show(report: Report, earnsProgress: boolean): void {
    const { verdict, slow, partial, cases } = report;
    const { problem } = this.workspace.engine;
    const progress = verdict === "accepted" && !partial ? "passed" : slow ? "slow" : "tried";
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

  #run(): void {
    const sandbox = this.#sandbox;
    if (!sandbox) return;
    this.#start(say("Running", "실행 중"), async (signal) => {
      const { text } = this.host.input;
      const program = this.#begin(sandbox, signal, { input: text });
      const args = { ...program, text };
      const report = await this.#carry<RunReport>(sandbox, "start_run", args, signal);
      this.#findings.showRun(report);
      this.#pointOut(program.source, report);
    });
  }

  async #download(signal: AbortSignal): Promise<void> {
    const { engine } = this.workspace;
    const { base64 } = await engine.call<{ base64: string }>(
      "case_archive",
      this.#settings,
      signal,
    );
    saveFile(`${engine.problem}-cases.zip`, fromBase64(base64, "application/zip"));
  }
}
