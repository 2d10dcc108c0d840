/**
 * Undo and redo for a text box that scripts write to. The browser's own history knows only of
 * typing, and would apply its steps to a text that is no longer there.
 */

const MOST_STEPS = 200;
const MOST_CHARACTERS = 20_000_000;
const PAUSE_MS = 1000;

export type Direction = "undo" | "redo";

export class History {
  readonly #stacks: Record<Direction, string[]> = { undo: [], redo: [] };
  #gesture: object | undefined;

  /** `before` is about to change. Changes of one gesture, such as a stroke, are undone together. */
  record(before: string, gesture: object): void {
    this.#stacks.redo = [];
    if (gesture === this.#gesture) return;
    this.#gesture = gesture;
    const { undo } = this.#stacks;
    undo.push(before);
    const size = () => undo.reduce((sum, text) => sum + text.length, 0);
    while (undo.length > MOST_STEPS || (undo.length > 1 && size() > MOST_CHARACTERS)) undo.shift();
  }

  can(direction: Direction): boolean {
    return this.#stacks[direction].length > 0;
  }

  /** The text one step from `present`, if there is one. */
  travel(direction: Direction, present: string): string | undefined {
    const text = this.#stacks[direction].pop();
    if (text !== undefined) this.#stacks[direction === "undo" ? "redo" : "undo"].push(present);
    this.#gesture = undefined;
    return text;
  }
}

/** Reports the reader's changes. A run of keys of one kind, without a pause, is one gesture. */
export function onTyping(node: HTMLTextAreaElement, handler: (gesture: object) => void): void {
  let gesture = { kind: "", time: 0 };
  node.addEventListener("beforeinput", ({ inputType, timeStamp, isComposing }) => {
    const typesOver = node.selectionStart !== node.selectionEnd && !isComposing;
    const goesOn = inputType === gesture.kind && timeStamp - gesture.time < PAUSE_MS;
    if (goesOn && !typesOver) gesture.time = timeStamp;
    else gesture = { kind: inputType, time: timeStamp };
  });
  node.addEventListener("input", () => handler(gesture));
}

/** Takes the undo and redo keys and menu items inside `node` from the browser. */
export function onTravel(node: HTMLElement, handler: (direction: Direction) => void): void {
  const take = (event: Event, direction: Direction) => {
    event.preventDefault();
    handler(direction);
  };
  node.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // With a Korean keyboard, `key` need not be the Latin letter.
    const name = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    if (name === "KeyZ") take(event, event.shiftKey ? "redo" : "undo");
    if (name === "KeyY" && event.ctrlKey) take(event, "redo");
  });
  node.addEventListener("beforeinput", (event) => {
    if (event.inputType === "historyUndo") take(event, "undo");
    if (event.inputType === "historyRedo") take(event, "redo");
  });
}

/** Where the part of `after` that differs from `before` ends. */
export function endOfChange(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return after.length - tail;
}
