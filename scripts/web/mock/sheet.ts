/** One of a mock's problems: its statement beside the samples' checker, and later the full one. */
import { Checker, type Host } from "../checker/checker.ts";
import type { Drafts } from "../checker/drafts.ts";
import { TrialInput } from "../checker/trial.ts";
import { element, part } from "../dom.ts";
import { say } from "../language.ts";
import type { HandedIn } from "../storage/fields.ts";
import type { Store } from "../storage/work.ts";
import { Workspace } from "../workspace.ts";
import type { Paper } from "./papers.ts";
import { SampleChecker } from "./samples.ts";

export class Sheet {
  readonly node = fromTemplate("sheet");
  #workspace: Workspace | undefined;

  constructor(
    private readonly paper: Paper,
    private readonly store: Store,
  ) {
    part(this.node, "title").textContent = paper.title;
    part(this.node, "facts").textContent = paper.facts;
    part(this.node, "statement").replaceWith(paper.statement);
  }

  /** What the editor shows is noted for as long as the mock `isRunning`. */
  beginExam(isRunning: () => boolean): void {
    const panel = fromTemplate("sample-checker");
    panel.append(part(this.paper.checker, "setup").cloneNode(true));
    const workspace = this.#mount(panel);
    // Two sheets come from the one template.
    const output = part(panel, "exam-output");
    const id = `gb-${workspace.problem}-output`;
    panel.querySelector(`[for="${output.id}"]`)?.setAttribute("for", id);
    output.id = id;
    const checker = new SampleChecker(panel, workspace);
    checker.showSamples(part(this.node, "samples"));
    const { drafts } = checker.desk;
    this.#turnToItsLanguage(drafts);
    const note = () => {
      // A program in the reader's IDE is judged by its output, whatever the editor holds.
      const code = checker.desk.sandbox ? drafts.current.text : "";
      const handedIn = { language: drafts.language, code };
      if (isRunning()) this.store.set(this.paper.problem, "handedIn", handedIn);
    };
    drafts.addEventListener("change", note);
    drafts.addEventListener("choose", note);
    note();
  }

  beginReview(onResult: Host["onResult"]): Checker {
    const panel = this.paper.checker;
    const workspace = this.#mount(panel);
    const link = element("a", { href: workspace.page }, say("Read the write-up", "해설 읽기"));
    part(this.node, "facts").append(" · ", link);
    const input = new TrialInput(panel, `1\n${workspace.examples[0]}`, () => checker.run());
    const checker = new Checker(panel, workspace, { input, onResult, form: "exam" });
    this.#turnToItsLanguage(checker.desk.drafts);
    return checker;
  }

  get handedIn(): HandedIn {
    return this.store.get(this.paper.problem, "handedIn") ?? { language: "python", code: "" };
  }

  /** The two problems may be in different languages. */
  #turnToItsLanguage(drafts: Drafts): void {
    const language = this.store.get(this.paper.problem, "handedIn")?.language;
    if (language) drafts.choose(language);
  }

  #mount(panel: HTMLElement): Workspace {
    this.#workspace?.activity.cancel();
    part(this.node, "desk").replaceChildren(panel);
    this.#workspace = new Workspace(panel, this.store, this.paper.url);
    return this.#workspace;
  }
}

function fromTemplate(name: string): HTMLElement {
  const { content } = part<HTMLTemplateElement>(document, name);
  return document.importNode(content, true).firstElementChild as HTMLElement;
}
