/** The runtime's files. Each is fetched once a page, however many interpreters start from it. */
import { say } from "../language.ts";
import { Stalled, Transfer } from "../stalls.ts";
import { LoadError } from "./errors.ts";
import type { Asset } from "./setup.ts";

const ATTEMPTS = 3;

export class Download {
  /** The body is unread, so that the browser can compile it while it arrives. */
  readonly response: Promise<Response>;
  readonly bytes: Promise<ArrayBuffer>;
  #loaded = 0;
  #onProgress = () => {};
  #failed = false;

  static #latest = new Map<string, Download>();

  static of(base: string, asset: Asset): Download {
    const url = new URL(asset.url, base).href;
    const earlier = Download.#latest.get(url);
    if (earlier && !earlier.#failed) return earlier;
    // The browser's cache may hold the very copy that failed.
    const download = new Download(url, asset.size, earlier ? "reload" : "default");
    Download.#latest.set(url, download);
    return download;
  }

  /** Silent once one of them has failed, or the others' progress would cover the failure. */
  static watch(downloads: Download[], show: (loaded: number, total: number) => void): void {
    const total = downloads.reduce((sum, each) => sum + each.size, 0);
    const report = () => {
      const loaded = downloads.reduce((sum, each) => sum + each.#loaded, 0);
      if (!downloads.some((each) => each.#failed)) show(loaded, total);
    };
    for (const download of downloads) download.#onProgress = report;
    report();
  }

  private constructor(
    readonly url: string,
    readonly size: number,
    cache: RequestCache,
  ) {
    const transfer = new Transfer(url, cache);
    this.response = transfer.response;
    this.bytes = this.#persist(transfer).catch((error) => {
      this.#failed = true;
      if (error instanceof LoadError) throw error;
      throw error instanceof Stalled
        ? this.#failure("the server stopped sending", "서버가 응답하지 않습니다")
        : this.#failure("the connection failed", "네트워크 연결에 실패했습니다");
    });
  }

  /** A new connection often gets through where the last one stalled. */
  async #persist(transfer: Transfer, attempt = 1): Promise<ArrayBuffer> {
    try {
      return await this.#receive(transfer);
    } catch (error) {
      if (!(error instanceof Stalled) || attempt === ATTEMPTS) throw error;
      return this.#persist(new Transfer(this.url, "reload"), attempt + 1);
    }
  }

  async #receive(transfer: Transfer): Promise<ArrayBuffer> {
    const damaged = this.#failure("it arrived damaged", "파일이 손상되었습니다");
    const bytes = new Uint8Array(this.size);
    this.#loaded = 0;
    const { ok, status } = await transfer.read((chunk) => {
      if (this.#loaded + chunk.length > this.size) throw damaged;
      bytes.set(chunk, this.#loaded);
      this.#loaded += chunk.length;
      this.#onProgress();
    });
    if (!ok) {
      throw this.#failure(`the server answered ${status}`, `서버 응답 코드가 ${status}입니다`);
    }
    if (this.#loaded < this.size || !(await matchesName(bytes, this.url))) throw damaged;
    return bytes.buffer;
  }

  #failure(english: string, korean: string): LoadError {
    const file = this.url.split("/").pop();
    return new LoadError(
      say(`Could not load ${file}: ${english}.`, `${file} 파일을 불러오지 못했습니다. ${korean}.`),
    );
  }
}

/** A file's name holds the `digest` (scripts/site/assets.py) of its content. */
async function matchesName(bytes: BufferSource, url: string): Promise<boolean> {
  if (!isSecureContext) return true; // plain HTTP gets no `crypto.subtle`
  const sha256 = (data: BufferSource) => crypto.subtle.digest("SHA-256", data);
  const digest = new Uint8Array(await sha256(await sha256(bytes)), 0, 6);
  return url.includes(Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join(""));
}
