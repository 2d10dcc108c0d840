/** The time that an attempt has taken. It runs while the page is open, as in the exam. */
import { onClick, part } from "../dom.ts";
import { say } from "../language.ts";
import { followProgress } from "../storage/progress.ts";
import { clockText } from "../time.ts";
import type { Workspace } from "../workspace.ts";

const TICK_MS = 250;
const SAVE_EVERY_MS = 60_000;

export function setUpTimer(root: HTMLElement, { attempts, store }: Workspace): void {
  const [face, pause] = [part(root, "timer"), part(root, "pause")];
  const isOpen = () => attempts.present.state === "open";
  const tick = () => {
    const text = clockText(attempts.seconds);
    if (face.textContent !== text) face.textContent = text;
  };
  let isLeaving = false;
  attempts.forgetAbandonedClock();

  onClick(root, "pause", () => (isOpen() ? attempts.stopClock("paused") : attempts.runClock()));
  onClick(root, "rewind", () => attempts.amend({ seconds: 0, since: null }));
  addEventListener("pagehide", () => {
    isLeaving = true;
    if (isOpen()) attempts.stopClock("open");
  });
  addEventListener("pageshow", () => {
    isLeaving = false;
  });
  // A sign of life tells a long sitting from a tab that was left open.
  for (const sign of ["keydown", "pointerdown"]) {
    addEventListener(sign, () => {
      const { since } = attempts.present;
      if (since !== null && Date.now() - since > SAVE_EVERY_MS) attempts.runClock();
    });
  }
  followProgress(store, () => {
    // Also when another tab with this problem has closed.
    if (isOpen() && attempts.present.since === null && !isLeaving) attempts.runClock();
    face.dataset.state = attempts.present.state;
    pause.textContent = isOpen() ? say("Pause", "일시 정지") : say("Resume", "계속");
    pause.hidden = part(root, "rewind").hidden = attempts.isOver;
    part(root, "retry").hidden = !attempts.isOver;
    tick();
  });
  setInterval(tick, TICK_MS);
}
