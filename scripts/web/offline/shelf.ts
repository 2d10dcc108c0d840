/**
 * The files kept for offline use, in one cache a deploy. A file enters only if its hash is the
 * one in this deploy's manifest, so a cache never mixes two deploys.
 */
import { Transfer } from "../stalls.ts";
import { WHOLE } from "./protocol.ts";

/** Written by scripts/site/offline.py. Names are relative to the site's root. */
export interface Manifest {
  version: string;
  files: Record<string, string>;
  /** All that running, replaying and checking may ask for, besides a problem's own archive. */
  python: string[];
  /** The C++ compiler: too large to save for a reader who never chose it. */
  optional: string[];
}

/** Tabs that were open during a deploy, and pages not visited since, still need theirs. */
const DEPLOYS_KEPT = 3;
const AT_ONCE = 6;

export class Shelf {
  readonly #prefix: string;

  constructor(
    private readonly root: string,
    private readonly manifest: Manifest,
  ) {
    this.#prefix = `gridbook ${root} `;
  }

  nameOf(url: string): string {
    const { origin, pathname } = new URL(url);
    return (origin + pathname).slice(this.root.length).replace(/(^|\/)index\.html$/, "$1");
  }

  /** The newest copy. */
  async find(name: string): Promise<Response | undefined> {
    for (const cacheName of await this.#newestFirst()) {
      const response = await caches.match(this.root + name, { cacheName });
      if (response) return response;
    }
    return undefined;
  }

  async keep(names: string[], onProgress?: (done: number, total: number) => void): Promise<void> {
    const cache = await caches.open(this.#prefix + this.manifest.version);
    const waiting = [...new Set(names)].filter((name) => name in this.manifest.files);
    const total = waiting.length;
    let done = 0;
    const work = async () => {
      for (let name = waiting.pop(); name !== undefined; name = waiting.pop()) {
        const url = this.root + name;
        if (!(await cache.match(url))) await cache.put(url, await this.#obtain(name));
        onProgress?.(++done, total);
      }
    };
    // All must have ended first, or their progress would be reported after the failure.
    for (const result of await Promise.allSettled(Array.from({ length: AT_ONCE }, work))) {
      if (result.status === "rejected") throw result.reason;
    }
  }

  /** Keeps a file on its way to the page, which spares a second download. */
  async keepPassing(name: string, response: Response): Promise<void> {
    const copy = await this.#verified(name, response);
    const cache = await caches.open(this.#prefix + this.manifest.version);
    if (copy) await cache.put(this.root + name, copy);
  }

  /** Pages go last, so that none is kept without what it needs. */
  async keepEverything(onProgress?: (done: number, total: number) => void): Promise<void> {
    const { files, optional } = this.manifest;
    const chosen = await Promise.all(optional.map((name) => this.find(name)));
    const wanted = (name: string) => chosen.some(Boolean) || !optional.includes(name);
    const names = Object.keys(files).filter(wanted);
    const pages = names.filter((name) => name === "" || name.endsWith("/"));
    const rest = names.filter((name) => !pages.includes(name));
    await this.keep(rest, (done) => onProgress?.(done, names.length));
    await this.keep(pages, (done) => onProgress?.(rest.length + done, names.length));
    const cache = await caches.open(this.#prefix + this.manifest.version);
    await cache.put(this.root + WHOLE, new Response());
  }

  async holdsEverything(): Promise<boolean> {
    return (await this.find(WHOLE)) !== undefined;
  }

  async discardOld(): Promise<void> {
    const old = (await this.#newestFirst()).slice(DEPLOYS_KEPT);
    await Promise.all(old.map((name) => caches.delete(name)));
  }

  async #newestFirst(): Promise<string[]> {
    const current = this.#prefix + this.manifest.version;
    const ours = (await caches.keys()).filter((name) => name.startsWith(this.#prefix));
    return [current, ...ours.filter((name) => name !== current).reverse()];
  }

  async #obtain(name: string): Promise<Response> {
    const url = this.root + name;
    const sources = [
      () => this.find(name),
      () => new Transfer(url, "default").read(),
      () => new Transfer(url, "reload").read(),
    ];
    for (const source of sources) {
      const copy = await this.#verified(name, await source());
      if (copy) return copy;
    }
    throw new Error(name);
  }

  async #verified(name: string, response: Response | undefined): Promise<Response | undefined> {
    if (!response?.ok) return undefined;
    const body = await response.arrayBuffer();
    if ((await hashOf(body)) !== this.manifest.files[name]) return undefined;
    // Rebuilt, because the original's length and encoding headers describe compressed bytes.
    const type = response.headers.get("Content-Type") ?? "application/octet-stream";
    return new Response(body, { headers: { "Content-Type": type } });
  }
}

async function hashOf(body: ArrayBuffer): Promise<string> {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body), 0, 8);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
