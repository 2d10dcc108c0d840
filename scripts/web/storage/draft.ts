/** A text box kept in step with its stored draft. Whatever replaces the draft can be undone. */
import type { Store } from "./work.ts";

export interface TextBox {
  readonly text: string;
  replace(text: string): void;
}

export interface DraftOptions {
  store: Store;
  key: string;
  box: TextBox;
  /** The button that brings back the shelved drafts, one after another. */
  restore: HTMLElement;
  /** An untouched copy of our own text is not worth shelving. */
  holdsOurs(): boolean;
}

/** Returns the function that puts another text in the draft's place, and says whether it could. */
export function keepDraft({ store, key, box, restore, holdsOurs }: DraftOptions) {
  const show = () => {
    box.replace(store.get(key, "draft") ?? box.text);
    restore.hidden = store.shelved(key).every((it) => it === box.text);
  };
  const own = () => (holdsOurs() ? [] : [box.text]);
  const put = (text: string, shelf: string[]) => {
    const replaced = store.replaceDraft(key, text, shelf);
    show();
    return replaced;
  };
  restore.addEventListener("click", () => {
    // What is in the box goes to the back, so that pressing again reaches the older drafts.
    const [newest = "", ...older] = store.shelved(key).filter((it) => it !== box.text);
    put(newest, [...older, ...own()]);
  });
  store.addEventListener("change", show);
  addEventListener("pageshow", show);
  show();
  return (text: string) => put(text, [...own(), ...store.shelved(key)]);
}
