/** The input to run the program on, where no runner lends its own. Fires "change". */
import { onRunKey, part } from "../dom.ts";

export class TrialInput extends EventTarget {
  readonly #box: HTMLTextAreaElement;

  constructor(root: HTMLElement, text: string, onRun: () => void) {
    super();
    this.#box = part(root, "trial-input");
    this.#box.value = text;
    this.#box.addEventListener("input", () => this.dispatchEvent(new Event("change")));
    onRunKey(this.#box, onRun);
  }

  /** Unless the reader has typed something already. */
  suggest(text: string): void {
    this.#box.value ||= text;
  }

  get text(): string {
    return this.#box.value;
  }
}
