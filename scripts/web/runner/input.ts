/** The input box, which never loses what the reader typed, opened or was sent. */
import { element, part } from "../dom.ts";
import { say } from "../language.ts";
import { recall, remember } from "../storage/session.ts";
import { type Direction, endOfChange, History, onTravel, onTyping } from "./history.ts";

const MOST_EARLIER = 10;
const PREVIEW_LENGTH = 24;

export class InputBox extends EventTarget {
  readonly node: HTMLTextAreaElement;
  readonly #picker: HTMLSelectElement;
  readonly #examples: string[];
  readonly #keys: { box: string; earlier: string };
  readonly #history = new History();
  /** The text as of the last change that was noted. */
  #known: string;
  /** The reader changed the text in the box, so it must be set aside before it is replaced. */
  #edited = false;
  /** The reader's own inputs, newest first. */
  #earlier: string[] = [];

  constructor(root: HTMLElement, problem: string, examples: string[], onPick: () => void) {
    super();
    this.node = part(root, "input");
    this.#picker = part(root, "examples");
    this.#examples = examples;
    this.#known = examples[0] ?? "";
    this.#keys = { box: `gridbook:input:1:${problem}`, earlier: `gridbook:inputs:1:${problem}` };
    onTyping(this.node, (gesture) => this.edit(this.text, gesture));
    onTravel(this.node, (direction) => this.travel(direction));
    this.#picker.addEventListener("change", () => {
      const own = this.#offered[this.#picker.selectedIndex - 1 - examples.length];
      if (own) this.receive(own);
      else this.replace(examples[Number(this.#picker.value)] ?? "");
      onPick();
    });
    // Back may revive this page as it was, after the other language's has been typed in.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#restore(true));
    this.#restore(this.text !== this.#known); // the reader may have typed before this script ran
  }

  get text(): string {
    return this.node.value;
  }

  /** The reader's own change, typed or drawn. Those with one `gesture` are undone together. */
  edit(text: string, gesture: object = {}): void {
    if (text === this.#known) return;
    this.#edited = true;
    this.#change(text, gesture);
  }

  /** Show an input of ours. The reader's own stays within reach in the picker. */
  replace(text: string): void {
    if (this.#edited) this.#setAside(this.#known);
    this.#edited = false;
    this.#change(text, {});
  }

  /** Show an input that is the reader's own though not typed here: a file's, or a link's. */
  receive(text: string): void {
    this.replace(text);
    this.#setAside(this.text);
    this.#showChoices();
  }

  can(direction: Direction): boolean {
    return this.#history.can(direction);
  }

  travel(direction: Direction): void {
    const before = this.text;
    const text = this.#history.travel(direction, before);
    if (text === undefined) return;
    this.#edited = true;
    this.#show(text);
    const caret = endOfChange(before, text);
    if (document.activeElement === this.node) this.node.setSelectionRange(caret, caret);
  }

  #change(text: string, gesture: object): void {
    if (text !== this.#known) this.#history.record(this.#known, gesture);
    this.#show(text);
  }

  #show(text: string): void {
    if (this.text !== text) this.node.value = text;
    this.#known = this.text;
    this.#showChoices();
    const kept = { text: this.text, own: this.#edited ? this.text : "" };
    if (!remember(this.#keys.box, kept) && remember(this.#keys.earlier, [])) {
      remember(this.#keys.box, kept); // it matters more than the earlier ones
    }
    this.dispatchEvent(new Event("change"));
  }

  #setAside(text: string): void {
    if (!text.trim() || this.#examples.includes(text)) return;
    this.#earlier = [...new Set([text, ...this.#earlier])].slice(0, MOST_EARLIER);
    const fitting = [...this.#earlier];
    while (!remember(this.#keys.earlier, fitting) && fitting.length) fitting.pop();
  }

  get #offered(): string[] {
    return this.#earlier.filter((text) => text !== this.text);
  }

  /** After the prompt and the examples come the reader's own inputs. */
  #showChoices(): void {
    const options = this.#offered.map((text, index) => {
      if (!index)
        return element("option", { value: "own" }, say("My last input", "직전에 쓰던 입력"));
      const start = text.trimStart().slice(0, PREVIEW_LENGTH).trimEnd().replaceAll("\n", " / ");
      const label = say(`Earlier: ${start}…`, `이전 입력: ${start}…`);
      return element("option", { value: `own-${index}` }, label);
    });
    this.#picker.length = 1 + this.#examples.length;
    this.#picker.append(...options);
    const example = this.#examples.indexOf(this.text);
    this.#picker.value = example < 0 ? "" : String(example);
  }

  /** `own` is the reader's edited text, whether or not it is the one in the box. */
  #restore(keepsText: boolean): void {
    const earlier = [recall(this.#keys.earlier)].flat().filter((it) => typeof it === "string");
    this.#earlier = [...new Set([...earlier, ...this.#earlier])].slice(0, MOST_EARLIER);
    const { text, own } = (recall(this.#keys.box) ?? {}) as Record<string, unknown>;
    const shown = keepsText || typeof text !== "string" ? this.text : text;
    if (typeof own === "string" && own !== shown) this.#setAside(own);
    this.#edited ||= this.text !== this.#known || own === shown;
    this.#show(shown);
  }
}
