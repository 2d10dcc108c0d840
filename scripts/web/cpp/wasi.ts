/** Both Clang and what it builds are WASI commands. */
import { ConsoleStdout, type Fd, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";

export interface Command {
  argv: string[];
  input?: string;
  stdout(chunk: Uint8Array): void;
  stderr(chunk: Uint8Array): void;
  /** Without one, no file can be opened. */
  root?: Fd;
}

type Instance = Parameters<WASI["start"]>[0];

/** A fresh instance of a module, so that nothing is left of an earlier one. */
export class Process {
  readonly #wasi: WASI;
  readonly #instance: Instance;

  constructor(module: WebAssembly.Module, command: Command, imports: WebAssembly.Imports = {}) {
    const { argv, input, stdout, stderr, root } = command;
    const stdin = new OpenFile(new File(new TextEncoder().encode(input), { readonly: true }));
    const descriptors = [stdin, new Pipe(stdout), new Pipe(stderr), ...(root ? [root] : [])];
    this.#wasi = new WASI(argv, [], descriptors, { debug: false });
    const all = { ...imports, wasi_snapshot_preview1: this.#wasi.wasiImport };
    this.#instance = new WebAssembly.Instance(module, all) as unknown as Instance;
  }

  get memory(): ArrayBuffer {
    return this.#instance.exports.memory.buffer;
  }

  /** The exit code. A trap is thrown. */
  run(): number {
    return this.#wasi.start(this.#instance);
  }
}

/** Not a terminal, or the C library would flush at every line and Clang would use colours. */
class Pipe extends ConsoleStdout {
  override fd_fdstat_get() {
    const reply = super.fd_fdstat_get();
    if (reply.fdstat) reply.fdstat.fs_filetype = 0;
    return reply;
  }
}
