/** The names of the reader's progress, and the button that clears it. */
import { say } from "../language.ts";
import type { Progress, Store } from "./work.ts";

export const BADGES: Record<Progress, string> = {
  tried: say("Tried", "도전 중"),
  slow: say("✓ Correct, slow", "✓ 정답이지만 느림"),
  passed: say("✓ Passed", "✓ 통과"),
};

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
  const recorded = () =>
    problems.flatMap((problem) => {
      const progress = store.get(problem, "progress");
      return progress ? [{ problem, progress }] : [];
    });
  let cleared: ReturnType<typeof recorded> = [];
  button.addEventListener("click", () => {
    const present = recorded();
    if (present.length) cleared = present;
    for (const { problem, progress } of cleared) {
      if (present.length) store.clearProgress(problem);
      else store.advance(problem, progress);
    }
  });
  followProgress(store, () => {
    const any = recorded().length > 0;
    button.hidden = !any && !cleared.length;
    button.textContent = any
      ? label
      : say("Undo: bring back my progress", "되돌리기: 진도 되살리기");
  });
}
