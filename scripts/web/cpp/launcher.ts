/** Inside the sandbox: a new process for every run. */
import type { Caps } from "../python/setup.ts";
import { Finished } from "../sandbox/files.ts";
import { type Bulletin, plainOutcome, type Run, type Status } from "../sandbox/protocol.ts";
import { isStackOverflow } from "../sandbox/serving.ts";
import { MOST_STDERR_BYTES, Sink } from "../sandbox/sink.ts";
import type { Program } from "./protocol.ts";
import { Process } from "./wasi.ts";

/** In the order of `Ending` in scripts/site/cpp_files/support.cpp. */
const ENDINGS = ["runtime_error", "threw", "memory_limit", "browser_limit"] as const;
/** Address 0 is the far end of the stack, so nothing that is right writes near it. */
const NULL_PAGE_WORDS = 1024;
// A memory is freed only when it is collected, so a worker that has used this much is replaced.
const BLOATED_MEGABYTES = 1024;

export class Launcher {
  readonly #stdout: Sink;
  readonly #stderr = new Sink(MOST_STDERR_BYTES);
  #loaded: (Program & { module: WebAssembly.Module }) | undefined;
  #usedMegabytes = 0;

  constructor(caps: Caps) {
    this.#stdout = new Sink(caps.outputBytes);
  }

  compile(program: Program): Bulletin {
    this.#loaded = { ...program, module: new WebAssembly.Module(program.wasm) };
    return { outcome: plainOutcome("ok"), spent: false };
  }

  run({ input, seconds: allowed }: Run): Bulletin {
    if (!this.#loaded) throw new Error("No program is loaded.");
    const { module, stackBytes, catches } = this.#loaded;
    let process: Process;
    try {
      process = this.#spawn(module, input, catches);
    } catch (error) {
      return { outcome: plainOutcome("browser_limit", `${error}\n`), spent: true };
    }
    const started = performance.now();
    const [ending, cause] = finish(process);
    const seconds = (performance.now() - started) / 1000;
    const status = ending === "ok" && seconds > allowed ? "time_limit" : ending;
    const [stdout, stderr] = [this.#stdout.take(), this.#stderr.take() + cause];
    const megabytes = (process.memory.byteLength - stackBytes) / 2 ** 20;
    this.#usedMegabytes += megabytes;
    const spent = this.#usedMegabytes > BLOATED_MEGABYTES;
    return { outcome: { status, stdout, stderr, seconds, megabytes }, spent };
  }

  #spawn(module: WebAssembly.Module, input: string, catches: boolean): Process {
    const end = (index: number) => {
      const ending = ENDINGS[index] ?? "runtime_error";
      throw new Finished(ending !== "threw" ? ending : catches ? "browser_limit" : "runtime_error");
    };
    const stdout = (chunk: Uint8Array) => {
      if (!this.#stdout.append(chunk)) throw new Finished("output_limit");
    };
    const stderr = (chunk: Uint8Array) => this.#stderr.roll(chunk);
    return new Process(module, { argv: ["main"], input, stdout, stderr }, { gridbook: { end } });
  }
}

function finish(process: Process): [Status, string] {
  try {
    const code = process.run();
    if (new Int32Array(process.memory, 0, NULL_PAGE_WORDS).some(Boolean)) {
      return ["runtime_error", "error: a write through a null pointer\n"];
    }
    return code ? ["runtime_error", `exit code ${code}\n`] : ["ok", ""];
  } catch (error) {
    if (error instanceof Finished) return [error.status, ""];
    return [isStackOverflow(error) ? "browser_limit" : "runtime_error", `${error}\n`];
  }
}
