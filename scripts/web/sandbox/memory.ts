/** One cap for all that a program can fill: Python's memory, and files, which live outside it. */
import type { Exports, FileSystem } from "../python/emscripten.ts";
import { Finished } from "./files.ts";

const PAGE_BYTES = 65536;
const BYTES_A_FILE = 4096;
const COPIES = 2; // a file grows by being copied

export class Memory {
  /** Deleting gives nothing back, since nobody knows when the browser frees it. */
  #fileBytes = 0;

  constructor(
    private readonly wasm: Exports,
    fs: FileSystem,
    private readonly mostBytes: number,
  ) {
    this.#capHeap();
    this.#capFiles(fs);
  }

  /** What the worker holds. The heap never shrinks, so earlier runs count too. */
  get heldBytes(): number {
    return this.wasm.memory.buffer.byteLength + this.#fileBytes;
  }

  /**
   * The most that Python's heap has been in this run: `malloc` never moves its end back, and a
   * snapshot does. A pointer has 32 bits here, so the same objects take up to twice this natively.
   */
  get peakMegabytes(): number {
    return (this.wasm.sbrk(0) - this.wasm.emscripten_stack_get_base()) / 2 ** 20;
  }

  forgetFiles(): void {
    this.#fileBytes = 0;
  }

  /** Past the cap `malloc` fails, which Python turns into a MemoryError. */
  #capHeap(): void {
    const { memory } = this.wasm;
    const grow = memory.grow.bind(memory);
    memory.grow = (pages: number) => {
      if (this.heldBytes + pages * PAGE_BYTES > this.mostBytes) throw new RangeError();
      return grow(pages);
    };
  }

  #capFiles(fs: FileSystem): void {
    const { createNode, doTruncate, write } = fs;
    fs.createNode = (...args) => {
      this.#charge(BYTES_A_FILE);
      return createNode(...args);
    };
    fs.doTruncate = (stream, node, size) => {
      this.#charge(size);
      doTruncate(stream, node, size);
    };
    fs.write = (stream, buffer, offset, length, position, ...rest) => {
      const { mode, usedBytes } = stream.node;
      if (!fs.isChrdev(mode)) {
        // Writing past the end of a file fills the gap. A pipe has no size.
        const gap = usedBytes === undefined ? 0 : (position ?? stream.position) - usedBytes;
        this.#charge(COPIES * (Math.max(gap, 0) + length));
      }
      return write(stream, buffer, offset, length, position, ...rest);
    };
  }

  #charge(bytes: number): void {
    this.#fileBytes += bytes;
    if (this.heldBytes > this.mostBytes) throw new Finished("memory_limit");
  }
}
