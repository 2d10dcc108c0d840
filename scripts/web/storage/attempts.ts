/** What the reader's present go at a problem has taken, and what it leaves in their record. */
import { dayOf, today } from "../time.ts";
import type { Attempt, Pass, Progress, WrittenIn } from "./fields.ts";
import { EXAM_SECONDS } from "./mocks.ts";
import type { Store } from "./work.ts";

/** A briefer look does not make a day of work. */
const WORK_SECONDS = 60;

function fresh(state: Attempt["state"]): Attempt {
  return { began: Date.now(), days: [], seconds: 0, since: null, state, hints: 0, read: false };
}

export class Attempts {
  constructor(
    private readonly store: Store,
    private readonly problem: string,
  ) {}

  /** The first release stored passes and no attempts. */
  get present(): Attempt {
    const isPassed = this.store.get(this.problem, "progress") === "passed";
    return this.store.get(this.problem, "attempt") ?? fresh(isPassed ? "passed" : "open");
  }

  get isUnderWay(): boolean {
    return this.store.get(this.problem, "attempt") !== undefined && !this.isOver;
  }

  get isOver(): boolean {
    return this.present.state === "passed";
  }

  /** A stretch longer than the exam is a tab that was left open, and counts as no longer. */
  get seconds(): number {
    const { seconds, since } = this.present;
    const stretch = since === null ? 0 : (Date.now() - since) / 1000;
    return seconds + Math.min(Math.max(stretch, 0), EXAM_SECONDS);
  }

  amend(changes: Partial<Attempt>): void {
    this.store.set(this.problem, "attempt", { ...this.present, ...changes });
  }

  runClock(): void {
    this.amend({ ...this.#banked, since: Date.now(), state: "open" });
  }

  stopClock(state: Attempt["state"]): void {
    this.amend({ ...this.#banked, since: null, state });
  }

  /** A browser may end a tab with no last event, which leaves its clock running. */
  forgetAbandonedClock(): void {
    const { since } = this.present;
    if (since !== null && Date.now() - since > EXAM_SECONDS * 1000) this.amend({ since: null });
  }

  /** Help that was taken before a pass does not count against the next one. */
  beginAnother(): void {
    this.amend(this.isOver ? fresh("open") : {});
  }

  markRead(): void {
    if (!this.isOver && !this.present.read) this.amend({ read: true });
  }

  /** An attempt has one pass: checking the passed program again changes nothing. */
  record(progress: Progress, language: WrittenIn): void {
    const { store, problem } = this;
    if (progress === "passed" && !this.isOver) {
      this.stopClock("passed");
      const pass = this.asPass(language);
      // It has one already if the reader took that back.
      const earlier = (store.get(problem, "passes") ?? []).filter((it) => it.began !== pass.began);
      store.set(problem, "passes", [...earlier, pass]);
    }
    store.advance(problem, progress);
  }

  asPass(language: WrittenIn): Pass {
    const { began, read, hints } = this.present;
    const help = read ? "read" : hints ? "hints" : "alone";
    return { began, on: today(), seconds: Math.floor(this.seconds) || null, language, help };
  }

  recordStumbles(kinds: string[]): void {
    const known = this.store.get(this.problem, "stumbles") ?? [];
    const on = today();
    const added = kinds.filter((kind) => !known.some((it) => it.kind === kind && it.on === on));
    if (!added.length) return;
    this.store.set(this.problem, "stumbles", [...known, ...added.map((kind) => ({ on, kind }))]);
  }

  /** The clock's reading, ready to be stored. */
  get #banked(): Pick<Attempt, "seconds" | "days"> {
    const { seconds, since, days } = this.present;
    const worked = since !== null && this.seconds - seconds >= WORK_SECONDS ? [dayOf(since)] : [];
    return { seconds: this.seconds, days: [...new Set([...days, ...worked])] };
  }
}
