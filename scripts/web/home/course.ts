/** The list of problems: by sitting or from easy to hard, and filtered. */
import { part, parts } from "../dom.ts";
import { say } from "../language.ts";
import type { Card } from "./card.ts";

export class Course {
  readonly #root: HTMLElement;
  readonly #cards: Card[];
  readonly #filters: HTMLFormElement;
  readonly #order: HTMLSelectElement;
  /** Each sitting's own cards, to put back after the other order. */
  readonly #sittings: Map<HTMLElement, HTMLElement[]>;

  /** The cards run from easy to hard. */
  constructor(root: HTMLElement, cards: Card[]) {
    this.#root = root;
    this.#cards = cards;
    this.#filters = part(root, "filters");
    this.#order = part(root, "order");
    this.#sittings = new Map(
      parts(root, "sitting").map((sitting) => [sitting, [...sitting.querySelectorAll("li")]]),
    );
    this.#filters.addEventListener("change", () => this.show());
    addEventListener("hashchange", () => {
      this.#followAnchor();
      this.show();
    });
    this.#followAnchor();
  }

  show(): void {
    const filters = new FormData(this.#filters);
    const shown = this.#cards.filter((card) => card.fits(filters));
    for (const card of this.#cards) card.node.hidden = !shown.includes(card);
    this.#arrange(this.#order.value === "easiest");
    this.#root.toggleAttribute("data-shows-tags", filters.has("tags"));
    part(this.#root, "none").hidden = shown.length > 0;
    const all = this.#cards.length;
    const passed = this.#cards.filter((card) => card.progress === "passed").length;
    part(this.#root, "tally").textContent = say(
      `Showing ${shown.length} of ${all}. Passed: ${passed}.`,
      `${all}문제 중 ${shown.length}문제 표시, ${passed}문제 통과`,
    );
  }

  #followAnchor(): void {
    const anchor = `#${encodeURIComponent(part(document, "easy-first").id)}`;
    if (location.hash === anchor) this.#order.value = "easiest";
  }

  #arrange(isRanked: boolean): void {
    const ranked = part(this.#root, "ranked");
    // A card that is moved loses the focus, so none is unless the order has changed.
    const hasChanged = ranked.hidden === isRanked;
    ranked.hidden = !isRanked;
    if (hasChanged && isRanked) ranked.append(...this.#cards.map((card) => card.node));
    for (const [sitting, nodes] of this.#sittings) {
      if (hasChanged && !isRanked) part(sitting, "cards").append(...nodes);
      sitting.hidden = isRanked || nodes.every((node) => node.hidden);
    }
  }
}
