/** What the reader was looking at, so that a reload, the other language and Back show it again. */
import { recall, remember } from "../storage/session.ts";
import { isPosition, type Position } from "./replay.ts";

export interface View extends Position {
  checking: boolean;
  drawing: boolean;
  /** The approach that was run on the input in the box, or "" if none was. */
  approach: string;
}

/** Saves `current()` whenever the page is left, and returns what was saved last time. */
export function keepView(problem: string, current: () => View): View | undefined {
  const key = `gridbook:view:1:${problem}`;
  const save = () => remember(key, current());
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => {
    // A phone may discard a hidden page with no further event.
    if (document.hidden) save();
  });
  const kept = recall(key);
  return isPosition(kept) ? (kept as View) : undefined;
}
