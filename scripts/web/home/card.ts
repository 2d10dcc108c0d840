/** One problem in the home page's list. */
import { part } from "../dom.ts";
import type { Progress } from "../storage/fields.ts";
import { BADGES, HELP_NAMES, lastPass } from "../storage/progress.ts";
import type { Store } from "../storage/work.ts";

export class Card {
  readonly node: HTMLElement;
  readonly link: HTMLAnchorElement;
  readonly slug: string;
  /** Its place from easy to hard. */
  readonly rank: number;
  progress: Progress | "new" = "new";
  neededHelp = false;

  constructor(node: HTMLElement) {
    this.node = node;
    this.link = part(node, "title");
    this.slug = node.dataset.slug ?? "";
    this.rank = Number(node.dataset.rank);
  }

  showProgress(store: Store): void {
    const progress = store.get(this.slug, "progress");
    const help = lastPass(store, this.slug)?.help;
    this.progress = progress ?? "new";
    this.neededHelp = help !== undefined && help !== "alone";
    this.node.dataset.progress = this.progress;
    this.node.toggleAttribute("data-helped", this.neededHelp);
    const words = [progress && BADGES[progress], help && HELP_NAMES[help]];
    part(this.node, "progress").textContent = words.filter(Boolean).join(" · ");
  }

  fits(filters: FormData): boolean {
    const own = {
      technique: this.node.dataset.tags?.split(" ") ?? [],
      tier: [this.node.dataset.tier],
      progress: this.neededHelp ? [this.progress, "helped"] : [this.progress],
    };
    return Object.entries(own).every(([name, values]) =>
      ["", ...values].includes(String(filters.get(name))),
    );
  }
}
