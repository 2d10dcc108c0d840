/** Clang and its linker, on files in memory. The site's build and the page use the same options. */
import { Directory, File, type Inode, PreopenDirectory } from "@bjorn3/browser_wasi_shim";
import { Sink } from "../sandbox/sink.ts";
import { Process } from "./wasi.ts";

/** Written by scripts/site/cpp.py, from what the command line uses. */
export interface Settings {
  standards: string[];
  options: string[];
  stackBytes: number;
  memoryBytes: number;
}

export interface Result {
  output: Uint8Array<ArrayBuffer> | undefined;
  messages: string;
}

export const OURS = "usr/gridbook";
export const PRECOMPILED = `${OURS}/all.pch`;
export const SUPPORT = `${OURS}/support.o`;
const MOST_MESSAGE_BYTES = 1 << 15;

const words = (text: string) => text.trim().split(/\s+/);

// WASI cannot start a process, so these are what Clang's driver would pass on (see `clang -###`).
const COMPILE = words(`
  clang -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic -x c++ -O2
  -disable-free -disable-llvm-verifier -discard-value-names -mrelocation-model static
  -mconstructor-aliases -fvisibility=hidden -fgnuc-version=4.2.1 -fno-pch-timestamp
  -internal-isystem /usr/include/c++/v1 -internal-isystem /usr/include
  -internal-isystem /usr/include/wasm32-wasip1 -internal-isystem /${OURS}
  -D_GNU_SOURCE -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS
  -fcxx-exceptions -fexceptions -fignore-exceptions -fno-finite-loops -ferror-limit 10
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
`);
// The stack comes first, so that it overflows into a trap and not into the program's data.
const LINK = words(`
  wasm-ld -m wasm32 --stack-first --strip-all
  /usr/lib/wasm32-wasip1/crt1-command.o /${SUPPORT} main.o -L/usr/lib/wasm32-wasip1
  -lc++ -lc++abi -lc-printscan-long-double -lc -lwasi-emulated-signal
  -lwasi-emulated-process-clocks /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
`);
// support.cpp steps in for these. The long ones are `>>` and `<<` on integers.
const WRAPPED = [
  ...["sbrk", "pthread_create"],
  ...["i", "l", "x"].map((type) => `_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER${type}`),
  ...["i", "x"].map((type) => `_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE${type}`),
].map((symbol) => `--wrap=${symbol}`);

export class Clang {
  readonly settings: Settings;
  readonly #root = new PreopenDirectory("/", new Map());

  constructor(
    private readonly llvm: WebAssembly.Module,
    readonly files: Map<string, Uint8Array>,
  ) {
    for (const [path, content] of files) this.write(path, content);
    this.settings = JSON.parse(new TextDecoder().decode(files.get(`${OURS}/settings.json`)));
  }

  write(path: string, content: Uint8Array): void {
    const names = path.split("/");
    let folder: Map<string, Inode> = this.#root.dir.contents;
    for (const name of names.slice(0, -1)) {
      if (!folder.has(name)) folder.set(name, new Directory([]));
      folder = (folder.get(name) as Directory).contents;
    }
    // Assigned, because the constructor would copy it.
    folder.set(names.at(-1) ?? path, Object.assign(new File([]), { data: content }));
  }

  compile(path: string, standard: string, options: string[]): Result {
    const dialect = [`-std=gnu++${standard}`, ...this.settings.options];
    return this.#run([...COMPILE, ...dialect, ...options, path]);
  }

  link(object: Uint8Array): Result {
    const { stackBytes, memoryBytes } = this.settings;
    this.write("main.o", object);
    const sizes = ["-z", `stack-size=${stackBytes}`, `--max-memory=${stackBytes + memoryBytes}`];
    return this.#run([...LINK, ...WRAPPED, ...sizes]);
  }

  /** The output comes through a pipe, since the shim copies a whole file at every write. */
  #run(tool: string[]): Result {
    const chunks: Uint8Array[] = [];
    const messages = new Sink(MOST_MESSAGE_BYTES);
    const code = new Process(this.llvm, {
      argv: ["llvm", ...tool, "-o", "-"],
      stdout: (chunk) => chunks.push(chunk),
      stderr: (chunk) => messages.append(chunk),
      root: this.#root,
    }).run();
    return { output: code ? undefined : joined(chunks), messages: messages.take() };
  }
}

function joined(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
