/** Hints open one at a time, and stay open for the rest of the attempt. */
import { element, jsonPart, paragraph, part } from "../dom.ts";
import { say } from "../language.ts";
import { followProgress } from "../storage/progress.ts";
import type { Workspace } from "../workspace.ts";

export function setUpHints(root: HTMLElement, { attempts, store }: Workspace): void {
  const hints = jsonPart<string[]>(root, "hint-texts");
  const [list, next] = [part(root, "hints"), part(root, "next-hint")];
  next.addEventListener("click", () => {
    attempts.amend({ hints: attempts.present.hints + 1 });
    list.querySelector<HTMLElement>("li:last-child")?.focus();
  });
  followProgress(store, () => {
    const opened = hints.slice(0, attempts.present.hints);
    if (opened.length !== list.childElementCount) {
      list.replaceChildren(...opened.map((it) => element("li", { tabindex: -1 }, paragraph(it))));
    }
    const [number, count] = [opened.length + 1, hints.length];
    next.hidden = number > count;
    next.textContent = say(`Open hint ${number} of ${count}`, `힌트 열기 (${number}/${count})`);
  });
}
