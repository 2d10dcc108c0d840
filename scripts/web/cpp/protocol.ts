import type { Asset, Caps } from "../python/setup.ts";
import type { ChamberKit } from "../sandbox/protocol.ts";

/** Made by `setup` in scripts/site/cpp.py; the page adds `base`. */
export interface CppSetup {
  base: string;
  llvm: Asset;
  sysroot: Asset;
  licences: Asset;
  compilerWorker: Asset;
  programWorker: Asset;
  caps: Caps;
  stackBytes: number;
}

export type CompilerKit = ChamberKit & { llvm: ArrayBuffer; sysroot: ArrayBuffer };

export interface Program {
  wasm: ArrayBuffer;
  stackBytes: number;
  /** Whether an exception might have been caught, had this build been able to throw one. */
  catches: boolean;
  /** The compiler's warnings, and the errors of C++17 if it took C++14 to build it. */
  remarks: string;
}
