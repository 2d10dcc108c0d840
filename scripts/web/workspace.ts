/** One problem on a page: what its runner and its checker share, and where its write-up is. */
import { Activity } from "./activity.ts";
import type { CppSetup } from "./cpp/protocol.ts";
import { jsonPart, part } from "./dom.ts";
import { Engine } from "./engine.ts";
import type { PythonSetup } from "./python/setup.ts";
import { Attempts } from "./storage/attempts.ts";
import { Store } from "./storage/work.ts";

/** Made by scripts/site/problem_page.py. */
interface Setup {
  problem: string;
  root: string;
  page: string;
  python: Omit<PythonSetup, "base">;
  cpp: Omit<CppSetup, "base">;
  examples: string[];
}

export class Workspace {
  readonly problem: string;
  readonly attempts: Attempts;
  readonly activity: Activity;
  readonly engine: Engine;
  readonly cpp: CppSetup;
  readonly examples: string[];
  /** The URL of the problem's own page, which need not be this one. */
  readonly page: string;
  /** All that is this problem's. A page with several puts each in an `<article>` of its own. */
  readonly article: HTMLElement;

  /** `base` is the URL of the page that `root` was made for. */
  constructor(
    root: HTMLElement,
    readonly store = new Store(part(root, "storage-warning")),
    base = location.href,
  ) {
    const { problem, python, cpp, examples, page, root: site } = jsonPart<Setup>(root, "setup");
    const setup = { ...python, base: new URL(site, base).href };
    this.problem = problem;
    this.attempts = new Attempts(store, problem);
    this.activity = new Activity(part(root, "status"));
    this.engine = new Engine(problem, setup, (...bytes) => this.activity.showLoading(...bytes));
    this.cpp = { ...cpp, base: setup.base };
    this.examples = examples;
    this.page = new URL(page, base).href;
    this.article = root.closest("article") ?? root;
  }

  /** Load Python ahead of need. Whatever needs it later tries again, and reports a failure. */
  preload(onFailure: (error: unknown) => void = () => {}): void {
    this.engine
      .start()
      .catch(onFailure)
      .finally(() => this.activity.settle());
  }

  /** A file's whole text, if the write-up is here to show it. */
  listing(file: string): string | undefined {
    return this.article.querySelector(`[data-file="${file}"] code`)?.textContent ?? undefined;
  }

  /** A link to a heading of the write-up. Another problem on this page may have taken its id. */
  linkTo(id: string): string {
    return `${this.article.contains(document.getElementById(id)) ? "" : this.page}#${id}`;
  }
}
