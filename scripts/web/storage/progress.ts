/** The names of the reader's progress, and the button that clears it. */
import { say } from "../language.ts";
import { clockText } from "../time.ts";
import type { Help, Pass, Progress, WrittenIn } from "./fields.ts";
import type { Store } from "./work.ts";

export const BADGES: Record<Progress, string> = {
  tried: say("Tried", "도전 중"),
  slow: say("✓ Correct, slow", "✓ 정답이지만 느림"),
  passed: say("✓ Passed", "✓ 통과"),
};

export const HELP_NAMES: Record<Help, string> = {
  alone: say("alone", "혼자 풂"),
  hints: say("with hints", "힌트 보고 풂"),
  read: say("after reading", "해설 보고 풂"),
};

export const LANGUAGE_NAMES: Record<WrittenIn, string> = {
  python: "Python",
  cpp: "C++",
  java: "Java",
  other: say("another language", "다른 언어"),
};

const CLEARED = ["progress", "passes", "stumbles", "attempt"] as const;

export function describePass({ on, seconds, language, help }: Pass): string {
  const time = seconds === null ? [] : [clockText(seconds)];
  return [HELP_NAMES[help], ...time, LANGUAGE_NAMES[language], on].join(" · ");
}

/** The pass that stands. A reader may have corrected the progress to less than "passed". */
export function lastPass(store: Store, problem: string): Pass | undefined {
  const isPassed = store.get(problem, "progress") === "passed";
  return isPassed ? store.get(problem, "passes")?.at(-1) : undefined;
}

/** Calls `show` now, and whenever progress may have changed. */
export function followProgress(store: Store, show: () => void): void {
  store.addEventListener("change", show);
  store.addEventListener("progress", show);
  addEventListener("pageshow", show);
  show();
}

/** The button clears these problems' progress, and then offers to bring it back. */
export function setUpClearing(button: HTMLElement, store: Store, problems: string[]): void {
  const label = button.textContent;
  let restorers: (() => void)[] = [];
  const isRecorded = (problem: string) => store.get(problem, "progress") !== undefined;
  const restorer = (problem: string, field: (typeof CLEARED)[number]) => {
    const value = store.get(problem, field);
    return () => (value ? store.set(problem, field, value) : store.remove(problem, field));
  };
  button.addEventListener("click", () => {
    const recorded = problems.filter(isRecorded);
    if (!recorded.length) for (const restore of restorers) restore();
    restorers = recorded.flatMap((problem) => CLEARED.map((field) => restorer(problem, field)));
    for (const problem of recorded) for (const field of CLEARED) store.remove(problem, field);
  });
  followProgress(store, () => {
    const any = problems.some(isRecorded);
    button.hidden = !any && !restorers.length;
    button.textContent = any
      ? label
      : say("Undo: bring back my progress", "되돌리기: 진도 되살리기");
  });
}
