/** The checker while the clock runs: ten samples, and runs that come with no right answer. */
import { showError } from "../activity.ts";
import { Desk } from "../checker/desk.ts";
import { Findings, type RunReport, type Subject } from "../checker/findings.ts";
import { OutputBox } from "../checker/output.ts";
import { TrialInput } from "../checker/trial.ts";
import { copyButton, element, onClick, onRunKey, part, saveFile } from "../dom.ts";
import { say } from "../language.ts";
import type { Workspace } from "../workspace.ts";

interface SampleFiles {
  input: string;
  output: string;
  /** An input of the first case alone. */
  first: string;
}

export class SampleChecker {
  readonly desk: Desk;
  readonly #trial: TrialInput;
  readonly #output: OutputBox;
  readonly #findings: Findings;

  constructor(
    private readonly root: HTMLElement,
    private readonly workspace: Workspace,
  ) {
    const onChange = () => this.#findings.markIfOutdated();
    const run = () => this.#run("start_blind_run", { input: this.#trial.text });
    const check = () => (this.desk.sandbox ? this.#run("start_samples", {}) : this.#review());
    this.#findings = new Findings(root, String, () => ({
      code: this.desk.drafts.current.text,
      input: this.#trial.text,
      output: this.#output.node.value,
    }));
    this.desk = new Desk(root, workspace, run, "exam");
    this.#trial = new TrialInput(root, "", run);
    this.#output = new OutputBox(root, workspace.engine, this.desk, onChange);
    this.#trial.addEventListener("change", onChange);
    this.desk.drafts.addEventListener("change", onChange);
    this.desk.drafts.addEventListener("choose", () => this.#findings.begin({}));
    onClick(root, "judge", check);
    onRunKey(this.#output.node, check);
    onClick(root, "run-mine", run);
    onClick(root, "exam-download", () => this.#download());
  }

  /** Apart from the reader's own tasks, none of which may cancel this. */
  async showSamples(place: HTMLElement): Promise<void> {
    const loading = say("Making the sample cases…", "샘플 케이스를 만드는 중…");
    place.replaceChildren(element("p", { class: "gb-aside" }, loading));
    try {
      const { input, output, first } = await this.#files(new AbortController().signal);
      const boxes = [
        sampleBox(say("Sample input", "샘플 입력"), input, "sample-input"),
        sampleBox(say("Sample output", "샘플 출력"), output, "sample-output"),
      ];
      place.replaceChildren(element("div", { class: "gb-sample" }, ...boxes));
      this.#trial.suggest(first);
    } catch (error) {
      const box = element("div", { class: "gb-error", role: "alert" });
      place.replaceChildren(box);
      showError(box, error, () => this.showSamples(place));
    }
    this.workspace.activity.settle();
  }

  #files(signal: AbortSignal): Promise<SampleFiles> {
    return this.workspace.engine.call<SampleFiles>("sample_files", {}, signal);
  }

  #download(): void {
    this.desk.start(say("Making input.txt", "input.txt 만드는 중"), async (signal) => {
      const { input } = await this.#files(signal);
      saveFile("input.txt", new Blob([input], { type: "text/plain" }));
    });
  }

  #run(method: string, subject: Subject): void {
    const { desk } = this;
    const { sandbox } = desk;
    if (!sandbox) return;
    desk.start(say("Running", "실행 중"), async (signal) => {
      this.#findings.begin({ code: desk.drafts.current.text, ...subject });
      const program = desk.program(sandbox, signal);
      const args = { ...program, text: subject.input };
      const report = await desk.carry<RunReport>(sandbox, method, args, signal);
      this.#show(report);
      desk.markLines(program.source, report.markedLines);
    });
  }

  #review(): void {
    this.desk.start(say("Checking", "채점 중"), async (signal) => {
      this.#findings.begin({});
      const output = await this.#output.read(signal);
      this.#findings.begin({ output });
      this.#show(await this.workspace.engine.call("review_samples", { output }, signal));
    });
  }

  #show(report: RunReport): void {
    this.#findings.showRun(report);
    if (report.expected !== null) part(this.root, "verdict").dataset.verdict = report.verdict;
  }
}

function sampleBox(title: string, text: string, testId: string): HTMLElement {
  return element(
    "div",
    { class: "gb-tools", role: "group", "aria-label": title },
    element("span", { class: "gb-label" }, title),
    copyButton(say("Copy", "복사"), () => text),
    element("pre", { class: "gb-text", tabindex: 0, "data-testid": testId }, text),
  );
}
