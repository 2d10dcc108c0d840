/** Runs the example in the sandbox. This script, like Python, loads with the first run. */
import type { Activity } from "../activity.ts";
import { Download } from "../python/download.ts";
import { requireWebAssembly } from "../python/errors.ts";
import type { PythonSetup } from "../python/setup.ts";
import { type Outcome, Sandbox } from "../sandbox/sandbox.ts";

const MOST_SECONDS = 30;

export class Execution {
  readonly #sandbox: Sandbox;

  constructor(
    private readonly setup: PythonSetup,
    private readonly activity: Activity,
  ) {
    this.#sandbox = new Sandbox(setup);
  }

  async run(source: string, input: string, signal: AbortSignal): Promise<Outcome> {
    await this.#download(signal);
    signal.throwIfAborted();
    signal.addEventListener("abort", () => this.#sandbox.stop());
    const [outcome] = await this.#sandbox.run(source, [{ input, seconds: MOST_SECONDS }]);
    return outcome as Outcome;
  }

  /** The sandbox finds these files already here; fetching them first is what shows progress. */
  async #download(signal: AbortSignal): Promise<void> {
    requireWebAssembly();
    const { base, runtime } = this.setup;
    const downloads = Object.values(runtime).map((asset) => Download.of(base, asset));
    Download.watch(downloads, (loaded, total) => {
      if (!signal.aborted) this.activity.showLoading(loaded, total);
    });
    await Promise.all(downloads.map(({ bytes }) => bytes));
  }
}
