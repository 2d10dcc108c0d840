/** The full check of the reader's program: its verdict, its counterexample and the reason. */
import { fromBase64 } from "../bytes.ts";
import { button, onClick, onRunKey, part, saveFile } from "../dom.ts";
import { say } from "../language.ts";
import { showComparison } from "../replay/comparison.ts";
import type { Chunk } from "../replay/types.ts";
import { setUpBackup } from "../storage/backup.ts";
import type { Progress, WrittenIn } from "../storage/fields.ts";
import type { Workspace } from "../workspace.ts";
import { Desk } from "./desk.ts";
import { Divergence, type Explanation } from "./divergence.ts";
import { Findings, type Report, type RunReport, type Subject } from "./findings.ts";
import { Ide } from "./ide.ts";
import { type Form, LANGUAGES, type Runtime } from "./languages.ts";
import { OutputBox } from "./output.ts";
import { OwnInputs } from "./own.ts";
import { RecordForm } from "./record.ts";

/** What the page around the checker offers it. */
export interface Host {
  /** The input to try the program on. If it can be edited, it fires "change". */
  input: { readonly text: string } & Partial<EventTarget>;
  /**
   * The reader's own program has earned this; one check may say so more than once.
   * `code` is empty for a program that ran in their IDE.
   */
  onResult(progress: Progress, language: WrittenIn, code: string): void;
  /** Replay one of an input's cases, where there is a player. */
  watch?(input: string, index: number): void;
  /** The form that the program must have. Otherwise the judge finds it out. */
  form?: Form;
}

const COMPARISON_SECONDS = 10;

export class Checker {
  readonly desk: Desk;
  readonly #own: OwnInputs;
  readonly #output: OutputBox;
  readonly #ide: Ide;
  readonly #findings: Findings;
  readonly #divergence: Divergence;

  constructor(
    private readonly root: HTMLElement,
    private readonly workspace: Workspace,
    private readonly host: Host,
  ) {
    const { engine, store } = workspace;
    const onChange = () => {
      this.#findings.markIfOutdated();
      this.#divergence.markIfOutdated();
    };
    const present = () => ({
      code: drafts.current.text,
      input: host.input.text,
      output: this.#output.node.value,
    });
    this.#findings = new Findings(root, (name) => workspace.linkTo(name), present, host.watch);
    this.#divergence = new Divergence(root, engine, () => drafts.current.editor);
    this.desk = new Desk(root, workspace, () => this.run(), host.form);
    const { drafts } = this.desk;
    this.#own = new OwnInputs(root, engine, store);
    this.#output = new OutputBox(root, engine, this.desk, onChange);
    this.#ide = new Ide(root, workspace, this.desk, () => this.#settings);
    drafts.addEventListener("change", onChange);
    drafts.addEventListener("choose", () => this.#clear({}));
    host.input.addEventListener?.("change", onChange);
    this.#setUpButtons();
    setUpBackup(root, store);
    new RecordForm(root, workspace);
  }

  /** Of the draft on show, or of other code in its language. */
  check(code?: string): Promise<void> {
    return this.desk.start(say("Checking", "채점 중"), (signal) => {
      const { sandbox } = this.desk;
      return sandbox ? this.#check(sandbox, signal, code) : this.#review(signal);
    });
  }

  run(): void {
    const { sandbox } = this.desk;
    if (!sandbox) return;
    this.desk.start(say("Running", "실행 중"), async (signal) => {
      const { text } = this.host.input;
      const program = this.#begin(sandbox, signal, { input: text });
      const args = { ...program, text };
      const report = await this.desk.carry<RunReport>(sandbox, "start_run", args, signal);
      this.#findings.showRun(report);
      this.#pointOut(program.source, report);
    });
  }

  #setUpButtons(): void {
    const { desk } = this;
    const actions = {
      judge: () => this.check(),
      "run-mine": () => this.run(),
      "copy-solver": () => desk.start("", (signal) => desk.drafts.current.borrowSolver(signal)),
      "add-own": () =>
        desk.start(say("Reading the input", "입력 읽는 중"), (signal) =>
          this.#own.add(this.host.input.text, signal),
        ),
      "download-cases": () =>
        desk.start(say("Making the cases", "케이스 만드는 중"), (it) => this.#download(it)),
    };
    for (const [name, action] of Object.entries(actions)) {
      onClick(this.root, name, action);
      part(this.root, name).removeAttribute("disabled");
    }
    onRunKey(this.#output.node, actions.judge);
  }

  #clear(subject: Subject): void {
    this.#findings.begin(subject);
    this.#divergence.clear();
  }

  get #settings(): { seed: number; own: string } {
    const seed = Math.trunc(part<HTMLInputElement>(this.root, "seed").valueAsNumber) || 0;
    return { seed, own: this.#own.text };
  }

  #begin(sandbox: Runtime, signal: AbortSignal, { code, ...rest }: Subject) {
    this.#clear({ code: code ?? this.desk.drafts.current.text, ...rest });
    return this.desk.program(sandbox, signal, code);
  }

  /** Point to where the trouble is, or to the way around it. */
  #pointOut(source: string, { verdict, markedLines }: Report | RunReport): void {
    this.desk.markLines(source, markedLines);
    if (verdict !== "browser_limit") return;
    const leave = button(say("Run it in my own IDE", "내 IDE에서 실행하기"), () => {
      this.desk.drafts.choose("file");
      part(this.root, "exam-download").focus();
    });
    this.#findings.offer(this.desk.copyButton(), leave);
  }

  async #check(sandbox: Runtime, signal: AbortSignal, code?: string): Promise<void> {
    const program = this.#begin(sandbox, signal, { code });
    const earns = !this.desk.drafts.current.isOurSolver;
    signal.addEventListener("abort", () => this.#findings.interrupt());
    const previous = this.workspace.store.get(this.workspace.problem, "counterexample") ?? "";
    const args = { ...program, ...this.#settings, previous, form: this.host.form };
    const show = (report: Report) => this.#show(report, earns, program.source);
    const report = await this.desk.carry(sandbox, "start_check", args, signal, show);
    show(report);
    this.#pointOut(program.source, report);
    await this.#diagnose(report, earns, signal);
    const failing = report.cases.at(-1);
    if (failing) await this.#explain(sandbox, program.source, failing, signal);
  }

  async #explain(sandbox: Runtime, source: string, input: string, signal: AbortSignal) {
    const looking = say("looking for where it goes wrong", "틀리기 시작하는 곳을 찾는 중");
    this.workspace.activity.show(looking);
    const found = await this.desk.carry<Explanation>(sandbox, "start_explanation", {}, signal);
    await this.#divergence.show(found, source, input, signal);
  }

  async #review(signal: AbortSignal): Promise<void> {
    this.#clear({});
    const output = await this.#output.read(signal);
    this.#clear({ output });
    const report = await this.#ide.review(output, signal);
    const earns = !this.desk.drafts.current.isOurSolver;
    this.#show(report, earns, "");
    if (report.cases.length) {
      const label = say("Download a narrower input.txt", "범위를 좁힌 input.txt 내려받기");
      const narrow = () => this.#ide.download(report.cases);
      this.#findings.offer(button(label, narrow, { "data-testid": "exam-narrow" }));
    }
    await this.#diagnose(report, earns, signal);
  }

  #show(report: Report, earnsProgress: boolean, code: string): void {
    const { verdict, slow, partial, cases } = report;
    const { store, problem } = this.workspace;
    const progress = verdict === "accepted" && !partial ? "passed" : slow ? "slow" : "tried";
    this.#findings.showReport(report, earnsProgress);
    const { writtenIn } = LANGUAGES[this.desk.drafts.language];
    if (earnsProgress) this.host.onResult(progress, writtenIn, code);
    // An input that is merely too slow would cost the next check its whole allowance up front.
    const last = cases.at(-1);
    if (last && !slow) store.set(problem, "counterexample", last);
  }

  /** Name the mistakes, and replay a misread rule beside the right one. */
  async #diagnose(report: Report, earnsProgress: boolean, signal: AbortSignal): Promise<void> {
    const { engine, attempts } = this.workspace;
    const place = this.#findings.finish(report);
    if (earnsProgress) attempts.recordStumbles(report.kinds);
    const mistake = report.mistakes.find(({ replayOn }) => replayOn);
    if (!mistake) return;
    type Comparison = { right: Chunk; wrong: Chunk; step: number };
    const args = { text: mistake.replayOn, mistake: mistake.name };
    const it = await engine.call<Comparison>("compare", args, signal, COMPARISON_SECONDS);
    showComparison(place, it.right, it.wrong, it.step);
  }

  async #download(signal: AbortSignal): Promise<void> {
    const { engine, problem } = this.workspace;
    type Archive = { base64: string };
    const { base64 } = await engine.call<Archive>("case_archive", this.#settings, signal);
    saveFile(`${problem}-cases.zip`, fromBase64(base64, "application/zip"));
  }
}
