/** Inputs of the reader's own, which are added to every check and download. */
import { part } from "../dom.ts";
import type { Engine } from "../engine.ts";
import { say } from "../language.ts";
import { keepDraft } from "../storage/draft.ts";
import type { Store } from "../storage/work.ts";

export class OwnInputs {
  readonly #box: HTMLTextAreaElement;
  readonly #state: HTMLElement;
  readonly #put: (text: string) => boolean;

  constructor(
    root: HTMLElement,
    private readonly engine: Engine,
    store: Store,
  ) {
    const key = `${engine.problem}--inputs`;
    this.#box = part(root, "own");
    this.#state = part(root, "own-state");
    this.#box.addEventListener("input", () => {
      store.set(key, "draft", this.text);
      this.#showState();
    });
    const restore = part(root, "restore-own");
    this.#put = keepDraft({ store, key, box: this, restore, holdsOurs: () => false });
  }

  get text(): string {
    return this.#box.value;
  }

  replace(text: string): void {
    if (text !== this.text) this.#box.value = text;
    this.#showState();
  }

  async add(paste: string, signal: AbortSignal): Promise<void> {
    const args = { own: this.text, paste };
    const { text } = await this.engine.call<{ text: string }>("add_own", args, signal);
    this.#put(text);
  }

  /** The box is folded away, so its heading tells whether it holds anything. */
  #showState(): void {
    this.#state.textContent = this.text.trim() ? say("(in use)", "(사용 중)") : "";
  }
}
