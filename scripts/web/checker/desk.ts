/** The reader's program, and the carrying of its runs between our worker and its sandbox. */
import type { Task } from "../activity.ts";
import { copyButton, part, parts } from "../dom.ts";
import { InputError } from "../engine.ts";
import { say } from "../language.ts";
import type { Outcome, Run } from "../sandbox/sandbox.ts";
import type { Workspace } from "../workspace.ts";
import { Drafts } from "./drafts.ts";
import { type Form, LANGUAGES, type LanguageName, type Runtime } from "./languages.ts";

interface Request<Result> {
  runs: Run[];
  /** A program to run in place of the reader's. */
  instead: string | null;
  progress: { doing: string; done: number; total: number };
  report: Result | null;
}

type Reply<Result> = Request<Result> | { runs: null; report: Result };

export class Desk {
  readonly drafts: Drafts;
  readonly #sandboxes: Partial<Record<LanguageName, Runtime>> = {};
  /** Of the task under way, if that is the desk's and not the runner's. */
  #working: AbortSignal | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly workspace: Workspace,
    onRun: () => void,
    onlyForm?: Form,
  ) {
    this.drafts = new Drafts(root, workspace, onRun, onlyForm);
    this.drafts.addEventListener("choose", () => this.#onChoice());
    this.#onChoice();
    part(root, "exam-download").after(this.copyButton());
  }

  /** None where the program runs in the reader's own IDE. */
  get sandbox(): Runtime | undefined {
    const { language } = this.drafts;
    this.#sandboxes[language] ??= LANGUAGES[language].sandbox?.(this.workspace, this.root);
    return this.#sandboxes[language];
  }

  copyButton(): HTMLElement {
    return copyButton(say("Copy my code", "내 코드 복사"), () => this.drafts.current.text);
  }

  start(label: string, task: Task): Promise<void> {
    return this.workspace.activity.run(label, part(this.root, "check-error"), async (signal) => {
      this.#working = signal;
      try {
        await task(signal);
      } finally {
        if (this.#working === signal) this.#working = undefined;
      }
    });
  }

  /** The program to run. Its sandbox boots meanwhile, beside our own worker. */
  program(sandbox: Runtime, signal: AbortSignal, source = this.drafts.current.text) {
    this.drafts.current.editor.markLines([]);
    if (!source.trim()) {
      throw new InputError(say("The editor is empty.", "편집기에 코드가 없습니다."));
    }
    signal.addEventListener("abort", () => sandbox.stop());
    sandbox.start().catch(() => {}); // the first run reports a failure
    return { source, kind: LANGUAGES[this.drafts.language].kind };
  }

  /** Unless the code has changed since, and the lines with it. */
  markLines(source: string, lines: number[]): void {
    const { text, editor } = this.drafts.current;
    if (text === source) editor.markLines(lines);
  }

  /** Do the runs that the judge asks for until it has its result. */
  async carry<Result>(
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

  /** What is being looked for was about another draft. */
  #onChoice(): void {
    if (this.#working) this.workspace.activity.cancel();
    part(this.root, "check-error").replaceChildren();
    part(this.root, "ide").hidden = !!this.sandbox;
    part(this.root, "compiler").hidden = this.drafts.language !== "cpp";
    part(this.root, "run-mine").hidden = !this.sandbox;
    for (const node of parts(this.root, "trial")) node.hidden = !this.sandbox;
  }
}
