/**
 * Compiles and runs the reader's C++. The compiler has a chamber of its own, so that killing a
 * program costs neither its start nor the compile.
 */
import { say } from "../language.ts";
import { Download } from "../python/download.ts";
import { LoadError, requireWebAssembly } from "../python/errors.ts";
import { Queue } from "../python/queue.ts";
import type { Asset } from "../python/setup.ts";
import { Chamber } from "../sandbox/chamber.ts";
import { Chambers } from "../sandbox/chambers.ts";
import { type Bulletin, type Outcome, plainOutcome, type Run } from "../sandbox/protocol.ts";
import { dataUrl } from "../sandbox/urls.ts";
import type { CompilerKit, CppSetup, Program } from "./protocol.ts";
import { Source } from "./source.ts";

const COMPILE_SECONDS = 90;
const WARM_UP = "#include <vector>\nint main(int n, char**) { return std::vector<int>(n).back(); }";

export interface Watcher {
  loading(loadedBytes: number, totalBytes: number): void;
  ready(): void;
  compiling(): void;
}

export class CppSandbox {
  readonly #queue = new Queue();
  readonly #chambers: Chambers<Program>;
  #compiler: Promise<Chamber<string>> | undefined;
  #latest: { source: string; result: Program | Outcome } | undefined;

  constructor(
    private readonly setup: CppSetup,
    private readonly watcher?: Watcher,
  ) {
    this.#chambers = new Chambers(async () => {
      const workerUrl = await dataUrl(await this.#download(setup.programWorker).bytes);
      return Chamber.start({ workerUrl, caps: setup.caps }, failedToStart);
    });
  }

  start(): Promise<void> {
    return this.#queue.add(async () => {
      await Promise.all([this.#readyCompiler(), this.#chambers.start()]);
    });
  }

  /** The browser compiles the compiler as it is used, which can be done while the reader types. */
  async warmUp(): Promise<void> {
    await this.start();
    if (!this.#queue.busy) await this.#queue.add((stopped) => this.#build(WARM_UP, stopped));
  }

  /** The outcomes of the runs, in order, up to and including the first that is not "ok". */
  run(source: string, runs: Run[]): Promise<Outcome[]> {
    return this.#queue.add(async (stopped) => {
      const result =
        this.#latest?.source === source ? this.#latest.result : await this.#build(source, stopped);
      if (!("wasm" in result)) return [result];
      const [first, ...rest] = await this.#chambers.run(result, runs);
      return first ? [{ ...first, remarks: result.remarks }, ...rest] : [];
    });
  }

  stop(): void {
    this.#queue.stop();
    this.#chambers.stop();
  }

  async #build(source: string, stopped: AbortSignal): Promise<Program | Outcome> {
    const compiler = await this.#readyCompiler();
    stopped.throwIfAborted();
    if (source !== WARM_UP) this.watcher?.compiling();
    const retire = () => {
      compiler.destroy();
      this.#compiler = undefined;
    };
    stopped.addEventListener("abort", retire);
    const bulletin = await compiler.compile(source, COMPILE_SECONDS);
    stopped.throwIfAborted();
    stopped.removeEventListener("abort", retire);
    const result = this.#resultOf(bulletin, source);
    if (compiler.spent) retire();
    else this.#latest = { source, result };
    return result;
  }

  #resultOf({ outcome, built, spent }: Bulletin, source: string): Program | Outcome {
    const { stackBytes } = this.setup;
    const { catches } = new Source(source);
    if (built) return { wasm: built, stackBytes, catches, remarks: outcome.stderr };
    // A compiler that ran out of time or memory says nothing about the program.
    const cause = outcome.stderr || `The compiler stopped: ${outcome.status}\n`;
    return spent ? plainOutcome("browser_limit", cause) : outcome;
  }

  #readyCompiler(): Promise<Chamber<string>> {
    this.#compiler ??= this.#bootCompiler().catch((error) => {
      this.#compiler = undefined;
      throw error;
    });
    return this.#compiler;
  }

  async #bootCompiler(): Promise<Chamber<string>> {
    requireWebAssembly("C++", "C++를");
    const { compilerWorker, caps } = this.setup;
    const llvm = this.#download(this.setup.llvm);
    const sysroot = this.#download(this.setup.sysroot);
    const worker = this.#download(compilerWorker);
    Download.watch([llvm, sysroot, worker], (...bytes) => this.watcher?.loading(...bytes));
    await Promise.all([llvm.bytes, sysroot.bytes, worker.bytes]);
    const kit: CompilerKit = {
      llvm: await llvm.bytes,
      sysroot: await sysroot.bytes,
      workerUrl: await dataUrl(await worker.bytes),
      caps,
    };
    const compiler = await Chamber.start<string>(kit, failedToStart);
    this.watcher?.ready();
    return compiler;
  }

  #download(asset: Asset): Download {
    return Download.of(this.setup.base, asset);
  }
}

function failedToStart(reason: string): LoadError {
  return new LoadError(
    say(
      `The C++ compiler could not start: ${reason}`,
      `C++ 컴파일러를 시작하지 못했습니다: ${reason}`,
    ),
  );
}
