/** Runs the reader's program, with a spare worker kept warm for when one has to be killed. */
import { Queue } from "../python/queue.ts";
import type { Chamber } from "./chamber.ts";
import type { Outcome, Run } from "./protocol.ts";

const SPARE_DELAY_MS = 100;

export class Chambers<Source> {
  #queue = new Queue();
  #chamber: Promise<Chamber<Source>> | undefined;
  #spare: Promise<Chamber<Source>> | undefined;

  constructor(private readonly boot: () => Promise<Chamber<Source>>) {}

  async start(): Promise<void> {
    await this.#queue.add(() => this.#ready());
    this.#warmSpare();
  }

  /** The outcomes of the runs, in order, up to and including the first that is not "ok". */
  run(source: Source, runs: Run[]): Promise<Outcome[]> {
    return this.#queue.add(async (stopped) => {
      const outcomes: Outcome[] = [];
      while (outcomes.length < runs.length && outcomes.every(({ status }) => status === "ok")) {
        const chamber = await this.#ready();
        stopped.throwIfAborted();
        this.#warmSpare();
        const retire = () => this.#retire(chamber);
        stopped.addEventListener("abort", retire);
        const batch = await chamber.run(source, runs.slice(outcomes.length));
        stopped.throwIfAborted();
        stopped.removeEventListener("abort", retire);
        outcomes.push(...batch);
        if (chamber.spent) retire();
      }
      return outcomes;
    });
  }

  stop(): void {
    this.#queue.stop();
  }

  async #ready(): Promise<Chamber<Source>> {
    if (!this.#chamber) [this.#chamber, this.#spare] = [this.#spare ?? this.boot(), undefined];
    const booting = this.#chamber;
    try {
      return await booting;
    } catch (error) {
      if (this.#chamber === booting) this.#chamber = undefined;
      throw error;
    }
  }

  #retire(chamber: Chamber<Source>): void {
    chamber.destroy();
    this.#chamber = undefined;
  }

  /** Put off for a moment, because a boot would slow down the run that has just begun. */
  #warmSpare(): void {
    setTimeout(() => {
      if (this.#spare) return;
      this.#spare = this.boot();
      this.#spare.catch(() => {}); // reported when the spare is called on
    }, SPARE_DELAY_MS);
  }
}
