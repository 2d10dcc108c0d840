/** The example's code and its input, each kept as a draft once the reader changes it. */
import { loadScript } from "../activity.ts";
import { onClick, onRunKey, part } from "../dom.ts";
import { keepDraft, type TextBox } from "../storage/draft.ts";
import type { Store } from "../storage/work.ts";

export interface Listeners {
  onRun(): void;
  /** The text changed, by typing or otherwise. */
  onChange(): void;
  /** The reader asked for our text back. */
  onReset(): void;
}

/** Returns a function that gives the code to run. The listing stands until an editor is needed. */
export function setUpCode(root: HTMLElement, key: string, store: Store, listeners: Listeners) {
  const { onRun, onChange, onReset } = listeners;
  const ours = part(root, "listing").querySelector("code")?.textContent ?? "";
  const current = () => store.get(key, "draft") ?? ours;
  let opening: Promise<void> | undefined;

  const loadEditor = async () => {
    const script = await loadScript(import("../editor.ts"), part(root, "editor-error"));
    if (!script) return;
    for (const name of ["listing", "edit"]) part(root, name).hidden = true;
    for (const name of ["code", "reset"]) part(root, name).hidden = false;
    const onEdit = (text: string) => store.set(key, "draft", text);
    const box = new script.Editor(part(root, "code"), { text: current(), onEdit, onChange, onRun });
    const holdsOurs = () => box.text === ours;
    const replace = keepDraft({ store, key, box, restore: part(root, "restore"), holdsOurs });
    onClick(root, "reset", () => replace(ours) && onReset());
  };
  const open = () => (opening ??= loadEditor());
  // What is shown must be what runs, so a draft opens the editor unasked.
  const showDraft = () => current() !== ours && open();

  onClick(root, "edit", async () => {
    await open();
    const editor = part(root, "code");
    editor.querySelector<HTMLElement>("[contenteditable]")?.focus({ preventScroll: true });
    editor.scrollIntoView({ block: "center" }); // it is shorter than the listing was
  });
  store.addEventListener("change", showDraft);
  addEventListener("pageshow", showDraft);
  showDraft();
  return current;
}

/** Returns a function that gives the input. */
export function setUpInput(root: HTMLElement, key: string, store: Store, listeners: Listeners) {
  const { onRun, onChange, onReset } = listeners;
  const node = part<HTMLTextAreaElement>(root, "input");
  const ours = node.defaultValue;
  const save = () => store.set(key, "draft", node.value);
  const box: TextBox = {
    get text() {
      return node.value;
    },
    replace(text) {
      if (text === node.value) return;
      node.value = text;
      onChange();
    },
  };
  if (node.value !== ours) save(); // typed before this script ran
  const holdsOurs = () => box.text === ours;
  const replace = keepDraft({ store, key, box, restore: part(root, "restore-input"), holdsOurs });
  onClick(root, "reset-input", () => replace(ours) && onReset());
  node.addEventListener("input", save);
  node.addEventListener("input", onChange);
  onRunKey(node, onRun);
  return () => node.value;
}
