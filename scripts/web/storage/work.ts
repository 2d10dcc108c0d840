/**
 * The reader's work, in localStorage as `gridbook:1:FIELD:PROBLEM`; the 1 is the format's version.
 * Each field has a key of its own, so that two tabs never write back each other's stale values.
 */
import {
  CHECKS,
  type Download,
  JSON_FIELDS,
  PROGRESS,
  type Progress,
  type Work,
} from "./fields.ts";
import { askToPersist } from "./persistence.ts";
import { Warning } from "./warning.ts";

const PREFIX = "gridbook:1:";
const KEY = new RegExp(`^${PREFIX}(\\w+):([\\w-]+)$`);
const MOST_SHELVED = 10;
const MOST_DOWNLOADS = 3; // of each kind: first inputs, and narrower ones

const ANNOUNCED: (keyof Work)[] = ["progress", "attempt", "passes", "stumbles", "plan", "mocks"];

type WritableField = Exclude<keyof Work, "shelved">;

/** A field that is not known here is not damaged: a newer page may have written it. */
export function isDamaged(problem: string, field: string, value: unknown): boolean {
  return !KEY.test(keyOf(problem, field)) || CHECKS.get(field)?.(value) === false;
}

/** Fires "change" when another tab or an import has written, and "progress" for `ANNOUNCED`. */
export class Store extends EventTarget {
  /** What storage refused. It lasts as long as the page, and an export still includes it. */
  readonly #unsaved = new Map<string, string>();
  readonly #warning: Warning;

  constructor(warning: HTMLElement) {
    super();
    this.#warning = new Warning(warning);
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(PREFIX)) this.dispatchEvent(new Event("change"));
    });
    this.#reportDamage();
  }

  /** A damaged value counts as none. */
  get<Field extends keyof Work>(problem: string, field: Field): Work[Field] {
    const value = this.#read(problem, field);
    return isDamaged(problem, field, value) ? undefined : (value as Work[Field]);
  }

  /** Whether it was saved. If not, the reader is warned, and the page still holds the value. */
  set<Field extends WritableField>(problem: string, field: Field, value: Required<Work>[Field]) {
    const key = keyOf(problem, field);
    const text = typeof value === "string" ? value : JSON.stringify(value);
    const saved = this.#write(key, text);
    if (saved) this.#unsaved.delete(key);
    else this.#unsaved.set(key, text);
    this.#warning.showUnsaved(this.#unsaved.size > 0);
    this.#announce(field);
    return saved;
  }

  remove(problem: string, field: WritableField): void {
    this.#remove(keyOf(problem, field));
    this.#announce(field);
  }

  shelved(problem: string): string[] {
    return this.get(problem, "shelved") ?? [];
  }

  /**
   * Put other text in the draft's place, and leave `shelf` as the shelved drafts. Nothing leaves
   * one key before it is safe under the other: if there is no room for that, nothing changes.
   */
  replaceDraft(problem: string, text: string, shelf: string[]): boolean {
    const before = this.shelved(problem);
    const wanted = [...new Set(shelf)].filter((it) => it.trim() && it !== text);
    const after = wanted.slice(0, MOST_SHELVED);
    const both = [...new Set([...after, ...before])];
    const shelve = (drafts: string[]) =>
      this.#write(keyOf(problem, "shelved"), JSON.stringify(drafts));
    const safe = after.every((it) => before.includes(it)) || shelve(both);
    this.#warning.showNoRoom(!safe);
    if (safe && this.set(problem, "draft", text)) shelve(after);
    return safe;
  }

  addDownloads(problem: string, newer: Download[]): void {
    const all = [...newer, ...(this.get(problem, "downloads") ?? [])];
    const distinct = [...new Map(all.map((it) => [JSON.stringify(it), it])).values()];
    const kept = distinct.filter((download) => {
      const ofItsKind = distinct.filter((it) => !it.failing.length === !download.failing.length);
      return ofItsKind.indexOf(download) < MOST_DOWNLOADS;
    });
    this.set(problem, "downloads", kept);
  }

  /** Progress never goes back: an experiment with a passed problem does not unpass it. */
  advance(problem: string, progress: Progress): void {
    const present = this.get(problem, "progress");
    if (present && PROGRESS.indexOf(present) >= PROGRESS.indexOf(progress)) return;
    this.set(problem, "progress", progress);
  }

  /** The problems of which anything is stored. A draft's key may go on after `--`. */
  seen(): Set<string> {
    return new Set(this.#keys().flatMap((key) => KEY.exec(key)?.[2]?.split("--", 1) ?? []));
  }

  isSaved(problem: string): boolean {
    return [...CHECKS.keys()].every((field) => !this.#unsaved.has(keyOf(problem, field)));
  }

  /** All that is whole. */
  all(): Record<string, Work> {
    this.#reportDamage();
    const problems = new Set(this.#keys().flatMap((key) => KEY.exec(key)?.[2] ?? []));
    const fields = [...CHECKS.keys()] as (keyof Work)[];
    const work = (problem: string) => ({
      ...Object.fromEntries(fields.map((field) => [field, this.get(problem, field)])),
      shelved: this.shelved(problem),
    });
    return Object.fromEntries([...problems].sort().map((problem) => [problem, work(problem)]));
  }

  #announce(field: keyof Work): void {
    if (ANNOUNCED.includes(field)) this.dispatchEvent(new Event("progress"));
  }

  #read(problem: string, field: string): unknown {
    const key = keyOf(problem, field);
    try {
      const text = this.#unsaved.get(key) ?? localStorage.getItem(key);
      return JSON_FIELDS.includes(field) && text !== null ? JSON.parse(text) : text;
    } catch {
      return null; // blocked, or not JSON
    }
  }

  #write(key: string, value: string): boolean {
    try {
      localStorage.setItem(key, value);
    } catch {
      return false;
    }
    // Opening a problem starts an attempt, and that alone is no work to ask a question over.
    if (!key.startsWith(keyOf("", "attempt"))) askToPersist();
    if (this.#warning.damaged.includes(key)) this.#reportDamage();
    return true;
  }

  #remove(key: string): void {
    this.#unsaved.delete(key);
    if (this.#keys().includes(key)) localStorage.removeItem(key);
  }

  #keys(): string[] {
    const keys = [...this.#unsaved.keys()];
    try {
      keys.push(...Object.keys(localStorage));
    } catch {
      this.#warning.showUnsaved(true);
    }
    return keys.filter((key) => key.startsWith(PREFIX));
  }

  #damagedKeys(): string[] {
    return this.#keys().filter((key) => {
      const [, field = "", problem = ""] = KEY.exec(key) ?? [];
      return isDamaged(problem, field, this.#read(problem, field));
    });
  }

  #reportDamage(): void {
    this.#warning.showDamaged(this.#damagedKeys().sort(), () => {
      for (const key of this.#damagedKeys()) this.#remove(key);
      this.#reportDamage();
    });
  }
}

function keyOf(problem: string, field: string): string {
  return `${PREFIX}${field}:${problem}`;
}
