/**
 * Python's whole state is its WebAssembly memory. Putting that back undoes whatever a program did,
 * and makes it safe to abandon a run at any point by throwing through the interpreter.
 */
import type { Exports } from "../python/emscripten.ts";

/** Take it only while no Python is running. */
export class Snapshot {
  #stackPointer: number;
  #statics: Uint8Array;
  #heap: Uint8Array;

  constructor(private readonly wasm: Exports) {
    // Memory holds static data, then the stack, which grows down and is empty now, then the heap.
    const memory = new Uint8Array(wasm.memory.buffer);
    this.#stackPointer = wasm.emscripten_stack_get_current();
    this.#statics = memory.slice(0, wasm.emscripten_stack_get_end());
    this.#heap = memory.slice(this.#stackPointer, wasm.sbrk(0));
  }

  restore(): void {
    const memory = new Uint8Array(this.wasm.memory.buffer);
    memory.set(this.#statics);
    memory.set(this.#heap, this.#stackPointer);
    this.wasm._emscripten_stack_restore(this.#stackPointer);
  }
}
