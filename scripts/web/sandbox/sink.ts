export const MOST_STDERR_BYTES = 1 << 16;

/** Collects what is written to a stream, up to a fixed size. */
export class Sink {
  #bytes: Uint8Array;
  #length = 0;

  constructor(capacity: number) {
    this.#bytes = new Uint8Array(capacity);
  }

  /** Keeps the beginning, and tells whether everything fitted. */
  append(chunk: Uint8Array): boolean {
    const fitting = chunk.subarray(0, this.#bytes.length - this.#length);
    this.#bytes.set(fitting, this.#length);
    this.#length += fitting.length;
    return fitting.length === chunk.length;
  }

  /** Keeps the end, where the traceback is. */
  roll(chunk: Uint8Array): void {
    const half = this.#bytes.length / 2;
    if (this.#length + chunk.length > this.#bytes.length) {
      this.#bytes.copyWithin(0, Math.max(this.#length - half, 0), this.#length);
      this.#length = Math.min(this.#length, half);
    }
    this.append(chunk.subarray(this.#length - this.#bytes.length));
  }

  take(): string {
    const bytes = this.#bytes.subarray(0, this.#length);
    this.#length = 0;
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  }
}
