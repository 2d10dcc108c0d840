/** What the reader's present go at a problem has taken, and what it leaves in their record. */
import { today } from "../time.ts";
import type { Attempt, Pass, Progress, WrittenIn } from "./fields.ts";
import { EXAM_SECONDS } from "./mocks.ts";
import type { Store } from "./work.ts";

const FRESH: Attempt = { seconds: 0, since: null, state: "open", hints: 0, read: false };

export class Attempts {
  constructor(
    private readonly store: Store,
    private readonly problem: string,
  ) {}

  /** The first release stored passes and no attempts. */
  get present(): Attempt {
    const stored = this.store.get(this.problem, "attempt");
    return stored ?? { ...FRESH, state: this.#isPassed ? "passed" : "open" };
  }

  get isUnderWay(): boolean {
    return this.store.get(this.problem, "attempt") !== undefined && !this.isOver;
  }

  get isOver(): boolean {
    return this.present.state === "passed";
  }

  /** A stretch longer than the exam is a tab that was left open, and does not count. */
  get seconds(): number {
    const { seconds, since } = this.present;
    const stretch = since === null ? 0 : (Date.now() - since) / 1000;
    return seconds + (stretch >= 0 && stretch <= EXAM_SECONDS ? stretch : 0);
  }

  amend(changes: Partial<Attempt>): void {
    this.store.set(this.problem, "attempt", { ...this.present, ...changes });
  }

  runClock(): void {
    this.amend({ seconds: this.seconds, since: Date.now(), state: "open" });
  }

  stopClock(state: Attempt["state"]): void {
    this.amend({ seconds: this.seconds, since: null, state });
  }

  /** Help that was taken before a pass does not count against the next one. */
  beginAnother(): void {
    this.amend(this.isOver ? FRESH : {});
  }

  markRead(): void {
    if (!this.isOver && !this.present.read) this.amend({ read: true });
  }

  /** An attempt has one pass: checking the passed program again changes nothing. */
  record(progress: Progress, language: WrittenIn): void {
    const { store, problem } = this;
    if (progress === "passed" && !this.isOver) {
      const stored = store.get(problem, "passes") ?? [];
      // The last one is void if the reader has corrected their progress to less.
      const earlier = this.#isPassed ? stored : stored.slice(0, -1);
      this.stopClock("passed");
      store.set(problem, "passes", [...earlier, this.asPass(language)]);
    }
    store.advance(problem, progress);
  }

  asPass(language: WrittenIn): Pass {
    const { read, hints } = this.present;
    const help = read ? "read" : hints ? "hints" : "alone";
    return { on: today(), seconds: Math.floor(this.seconds) || null, language, help };
  }

  recordStumbles(kinds: string[]): void {
    const known = this.store.get(this.problem, "stumbles") ?? [];
    const on = today();
    const fresh = kinds.filter((kind) => !known.some((it) => it.kind === kind && it.on === on));
    if (!fresh.length) return;
    this.store.set(this.problem, "stumbles", [...known, ...fresh.map((kind) => ({ on, kind }))]);
  }

  get #isPassed(): boolean {
    return this.store.get(this.problem, "progress") === "passed";
  }
}
