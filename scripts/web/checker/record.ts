/** The reader's record of one problem, which they can correct and add a note to. */
import { element, part } from "../dom.ts";
import { say } from "../language.ts";
import type { Help, Pass, Progress, WrittenIn } from "../storage/fields.ts";
import {
  BADGES,
  describePass,
  followProgress,
  HELP_NAMES,
  LANGUAGE_NAMES,
  lastPass,
  setUpClearing,
} from "../storage/progress.ts";
import { today } from "../time.ts";
import type { Workspace } from "../workspace.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const CORRECTIONS: Record<string, (value: string) => Partial<Pass>> = {
  on: (on) => ({ on }),
  minutes: (minutes) => ({ seconds: minutes ? Number(minutes) * 60 : null }),
  language: (language) => ({ language: language as WrittenIn }),
  help: (help) => ({ help: help as Help }),
};

export class RecordForm {
  readonly #form: HTMLFormElement;

  constructor(
    private readonly root: HTMLElement,
    private readonly workspace: Workspace,
  ) {
    const { store, problem } = workspace;
    this.#form = part(root, "record");
    const choices = { progress: BADGES, language: LANGUAGE_NAMES, help: HELP_NAMES };
    for (const [name, labels] of Object.entries(choices)) {
      const options = Object.entries(labels).map(([value, label]) => new Option(label, value));
      this.#control(name).append(...options);
    }
    const note = this.#control("note");
    note.addEventListener("input", () => store.set(problem, "note", note.value));
    this.#form.addEventListener("change", ({ target }) => this.#correct(target as Control));
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    setUpClearing(part(root, "clear-progress"), store, [problem]);
    followProgress(store, () => this.#show());
  }

  #control(name: string): Control {
    return this.#form.elements.namedItem(name) as Control;
  }

  #correct(control: Control): void {
    const { name, value } = control;
    if (name === "progress") this.#correctProgress(value as Progress | "");
    // A date passes through years such as 0002 while it is typed, so no bubble interrupts.
    const problem = control.validationMessage;
    part(this.root, "record-error").textContent =
      problem && say(`Not saved. ${problem}`, `저장하지 않았습니다. ${problem}`);
    const correction = CORRECTIONS[name];
    if (correction && !problem) this.#correctPass(correction(value));
  }

  #correctProgress(progress: Progress | ""): void {
    const { store, problem, attempts } = this.workspace;
    if (progress === "passed") attempts.stopClock("passed");
    else if (attempts.isOver) attempts.stopClock("paused");
    if (progress) store.set(problem, "progress", progress);
    else store.remove(problem, "progress");
    if (progress === "passed") this.#correctPass({});
  }

  #correctPass(changes: Partial<Pass>): void {
    const { store, problem, attempts } = this.workspace;
    attempts.amend({}); // stores it: a pass of the first release has none
    const passes = store.get(problem, "passes") ?? [];
    const pass = { ...(passes.at(-1) ?? attempts.asPass("python")), ...changes };
    store.set(problem, "passes", [...passes.slice(0, -1), pass]);
  }

  #show(): void {
    const { store, problem, attempts } = this.workspace;
    const progress = store.get(problem, "progress");
    const pass = lastPass(store, problem);
    const standing = [progress && BADGES[progress], pass && describePass(pass)].filter(Boolean);
    part(this.root, "standing").textContent = standing.join(" · ");
    part(this.root, "pass").hidden = progress !== "passed";
    const { on, seconds, language, help } = pass ?? { ...attempts.asPass("python"), on: "" };
    const minutes = seconds === null ? "" : String(Math.round(seconds / 60));
    const note = store.get(problem, "note") ?? "";
    const values = { progress: progress ?? "", on, minutes, language, help, note };
    for (const [name, value] of Object.entries(values)) {
      const control = this.#control(name);
      const isBeingTyped = control.matches("input:focus");
      if (control.value !== value && !isBeingTyped) control.value = value;
    }
    this.#control("on").setAttribute("max", today());
    const earlier = (store.get(problem, "passes") ?? []).slice(0, -1).map(describePass);
    part(this.root, "earlier-passes").replaceChildren(
      ...earlier.map((it) => element("p", {}, say(`Earlier: ${it}`, `이전 기록: ${it}`))),
    );
  }
}
