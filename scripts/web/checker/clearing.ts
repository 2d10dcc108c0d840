/** A fresh start on a problem, which no draft in another language or form may shorten. */
import type { Store } from "../storage/work.ts";
import { draftKey, type Form, LANGUAGE_CHOICES } from "./languages.ts";

/** Whether storage had room to shelve them all. */
export function setDraftsAside(store: Store, problem: string, forms: Form[]): boolean {
  const keys = LANGUAGE_CHOICES.flatMap((it) => forms.map((form) => draftKey(problem, it, form)));
  const hadRoom = keys.every((key) => {
    const draft = store.get(key, "draft");
    return !draft || store.replaceDraft(key, "", [draft, ...store.shelved(key)]);
  });
  store.dispatchEvent(new Event("change"));
  return hadRoom;
}
