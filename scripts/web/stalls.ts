/** A connection can stay open and bring nothing, and the browser would wait on it for minutes. */

const SILENCE_MS = 8000;

/** Shared, because a file that queues behind others on a slow line has not stalled. */
let lastHeard = 0;

export class Stalled extends Error {
  override name = "Stalled";
}

/** A `fetch` that fails with `Stalled`, before or during its body, once the line falls silent. */
export class Transfer {
  readonly response: Promise<Response>;
  readonly #controller = new AbortController();
  readonly #watch: ReturnType<typeof setInterval>;

  constructor(url: string, cache: RequestCache) {
    lastHeard = performance.now();
    this.response = fetch(url, { cache, signal: this.#controller.signal });
    this.#watch = setInterval(() => {
      if (performance.now() - lastHeard > SILENCE_MS) this.#controller.abort();
    }, SILENCE_MS / 8);
  }

  /** Reads a copy of the body, which leaves `response` unread. Call it once. */
  async read(onChunk: (chunk: Uint8Array) => void = () => {}): Promise<Response> {
    try {
      const response = await this.response;
      const reader = response.ok ? response.clone().body?.getReader() : undefined;
      for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
        lastHeard = performance.now();
        onChunk(next.value);
      }
      return response;
    } catch (error) {
      throw this.#controller.signal.aborted ? new Stalled("no reply") : error;
    } finally {
      clearInterval(this.#watch);
    }
  }
}

/** What the work gives, or nothing if it takes longer. The work goes on either way. */
export function within<T>(milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  return Promise.race([work, new Promise<undefined>((give) => setTimeout(give, milliseconds))]);
}
