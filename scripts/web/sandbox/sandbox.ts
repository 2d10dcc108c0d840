/** Runs the reader's program, with a spare worker kept warm for when one has to be killed. */
import { Download } from "../python/download.ts";
import { failedToStart, requireWebAssembly } from "../python/errors.ts";
import { Queue } from "../python/queue.ts";
import type { Asset, PythonSetup } from "../python/setup.ts";
import { Chamber } from "./chamber.ts";
import type { Outcome, Run, SandboxKit } from "./protocol.ts";

export { LoadError, Stopped } from "../python/errors.ts";
export type { Outcome, Run, Status } from "./protocol.ts";

const SPARE_DELAY_MS = 100;

export class Sandbox {
  #queue = new Queue();
  #chamber: Promise<Chamber> | undefined;
  #spare: Promise<Chamber> | undefined;

  constructor(private readonly setup: PythonSetup) {}

  async start(): Promise<void> {
    await this.#queue.add(() => this.#ready());
    this.#warmSpare();
  }

  /** The outcomes of the runs, in order, up to and including the first that is not "ok". */
  run(source: string, runs: Run[]): Promise<Outcome[]> {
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

  async #ready(): Promise<Chamber> {
    if (!this.#chamber) [this.#chamber, this.#spare] = [this.#spare ?? this.#boot(), undefined];
    const booting = this.#chamber;
    try {
      return await booting;
    } catch (error) {
      if (this.#chamber === booting) this.#chamber = undefined;
      throw error;
    }
  }

  #retire(chamber: Chamber): void {
    chamber.destroy();
    this.#chamber = undefined;
  }

  /** Put off for a moment, because a boot would slow down the run that has just begun. */
  #warmSpare(): void {
    setTimeout(() => {
      if (this.#spare) return;
      this.#spare = this.#boot();
      this.#spare.catch(() => {}); // reported when the spare is called on
    }, SPARE_DELAY_MS);
  }

  async #boot(): Promise<Chamber> {
    requireWebAssembly();
    return Chamber.start(await fetchKit(this.setup));
  }
}

async function fetchKit({ base, runtime, sandboxWorker, harness, caps }: PythonSetup) {
  const get = (asset: Asset) => Download.of(base, asset).bytes;
  const [wasm, stdlib, archive, glueUrl, workerUrl] = await Promise.all([
    get(runtime.wasm),
    get(runtime.stdlib),
    get(harness),
    get(runtime.glue).then(dataUrl),
    get(sandboxWorker).then(dataUrl),
  ]);
  return { wasm, stdlib, archives: [archive], glueUrl, workerUrl, caps } satisfies SandboxKit;
}

/** The only kind of URL that the sandbox can load a script from. */
function dataUrl(script: ArrayBuffer): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(failedToStart(reader.error));
    reader.readAsDataURL(new Blob([script], { type: "text/javascript" }));
  });
}
