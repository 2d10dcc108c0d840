/** A mock on the page: its clock and its two problems, and after the end their full check. */
import { button, part } from "../dom.ts";
import { say } from "../language.ts";
import { Attempts } from "../storage/attempts.ts";
import type { Mock, Progress, WrittenIn } from "../storage/fields.ts";
import { allMocks, endOf, isRunning, saveMock } from "../storage/mocks.ts";
import { followProgress } from "../storage/progress.ts";
import { recall, remember } from "../storage/session.ts";
import type { Store } from "../storage/work.ts";
import { clockText } from "../time.ts";
import type { Paper } from "./papers.ts";
import { resultName, summary } from "./results.ts";
import { Sheet } from "./sheet.ts";

const TICK_MS = 250;
const WARNING_SECONDS = 10 * 60;
const OPEN_PROBLEM = "gridbook:mock-problem:1";

interface Place {
  problem: string;
  sheet: Sheet;
  opener: HTMLElement;
}

export class Sitting {
  readonly #places: Place[];
  #isOver = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly store: Store,
    private readonly opened: Mock,
    papers: Paper[],
    private readonly onLeave: () => void,
  ) {
    this.#places = papers.map((paper) => ({
      problem: paper.problem,
      sheet: new Sheet(paper, store),
      opener: button("", () => this.#open(paper.problem)),
    }));
    part(root, "switch").append(...this.#places.map(({ opener }) => opener));
    part(root, "sheets").append(...this.#places.map(({ sheet }) => sheet.node));
    part(root, "bar").hidden = false;
    this.#open(opened.problems.find((it) => it === recall(OPEN_PROBLEM)) ?? opened.problems[0]);
    if (isRunning(opened)) {
      for (const { sheet } of this.#places) sheet.beginExam(() => isRunning(this.#mock));
      this.#offerToHandIn();
    }
    followProgress(store, () => this.#show());
    setInterval(() => this.#isOver || this.#show(), TICK_MS);
  }

  /** Another tab may have handed it in. */
  get #mock(): Mock {
    const { started } = this.opened;
    return allMocks(this.store).find((it) => it.started === started) ?? this.opened;
  }

  #open(chosen: string | undefined): void {
    remember(OPEN_PROBLEM, chosen);
    for (const { problem, sheet, opener } of this.#places) {
      sheet.node.hidden = problem !== chosen;
      opener.ariaPressed = String(problem === chosen);
    }
  }

  #show(): void {
    if (!this.#isOver && !isRunning(this.#mock)) this.#review();
    const mock = this.#mock;
    if (this.#isOver) this.#showOutcome(mock);
    else this.#showTimeLeft(mock);
    for (const [index, { problem, opener }] of this.#places.entries()) {
      const name = say(`Problem ${index + 1}`, `${index + 1}번 문제`);
      setText(opener, this.#isOver ? `${name}: ${resultName(mock, problem)}` : name);
    }
  }

  #showTimeLeft(mock: Mock): void {
    const left = (endOf(mock) - Date.now()) / 1000;
    const warning = say("Less than ten minutes are left.", "10분도 남지 않았습니다.");
    setText(part(this.root, "timer"), clockText(Math.ceil(left)));
    setText(part(this.root, "news"), left < WARNING_SECONDS ? warning : "");
  }

  #showOutcome(mock: Mock): void {
    const taken = clockText(secondsTaken(mock));
    const usesIde = this.#places.some(({ sheet }) => sheet.handedIn.language === "file");
    const timer = part(this.root, "timer");
    timer.ariaLabel = say("Time taken", "걸린 시간");
    setText(timer, say(`Over after ${taken}`, `종료 (${taken})`));
    setText(part(this.root, "news"), summary(mock, usesIde));
  }

  #offerToHandIn(): HTMLElement {
    const actions = part(this.root, "actions");
    const end = () => {
      saveMock(this.store, { ...this.#mock, ended: Date.now() });
      this.#places.find(({ sheet }) => !sheet.node.hidden)?.opener.focus();
    };
    const ask = () => {
      const stay = button(say("Keep going", "계속 풀기"), () => this.#offerToHandIn().focus());
      const label = say("End the mock now", "지금 끝내기");
      actions.replaceChildren(button(label, end, { class: "gb-button gb-primary" }), stay);
      stay.focus();
    };
    const handIn = button(say("Hand in", "제출하기"), ask, { "data-testid": "finish" });
    actions.replaceChildren(handIn);
    return handIn;
  }

  async #review(): Promise<void> {
    this.#isOver = true;
    const another = button(say("Sit another", "새 모의고사 시작"), this.onLeave);
    part(this.root, "actions").replaceChildren(another);
    const checkers = this.#places.map((place) => ({
      ...place,
      checker: place.sheet.beginReview((...result) => this.#record(place, ...result)),
    }));
    // One after the other, or each would slow the other's program down.
    for (const { problem, sheet, checker } of checkers) {
      const { language, code } = sheet.handedIn;
      if (language === "file" || this.#mock.results[problem] === "passed") continue;
      if (!code.trim()) this.#settle(problem, "empty");
      else if (checker.desk.drafts.language === language) await checker.check(code);
    }
  }

  /** Code that has changed since the end earns progress, but is not the mock's result. */
  #record({ problem, sheet }: Place, progress: Progress, language: WrittenIn, code: string): void {
    const attempts = new Attempts(this.store, problem);
    if (code === sheet.handedIn.code && this.#settle(problem, progress) && !attempts.isOver) {
      attempts.amend({ seconds: secondsTaken(this.#mock), since: null });
    }
    attempts.record(progress, language);
  }

  /** Whether it stands, as the first does. "No code" gives way to a program from an IDE. */
  #settle(problem: string, result: Progress | "empty"): boolean {
    const mock = this.#mock;
    if ((mock.results[problem] ?? "empty") !== "empty") return false;
    saveMock(this.store, { ...mock, results: { ...mock.results, [problem]: result } });
    return true;
  }
}

function secondsTaken(mock: Mock): number {
  return Math.max(0, endOf(mock) - mock.started) / 1000;
}

/** A live region repeats whatever is written to it. */
function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}
