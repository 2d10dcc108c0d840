/** Where "Try a problem" leads. */
import { part } from "../dom.ts";
import { say } from "../language.ts";
import type { Card } from "./card.ts";

/** The cards run from easy to hard. */
export function suggestNext(link: HTMLAnchorElement, cards: Card[]): void {
  const first = cards.find((card) => card.slug === link.dataset.first);
  const isNewcomer = cards.every((card) => card.progress === "new");
  const choices: [string, Card | undefined][] = [
    [say("A good first one:", "첫 문제로 추천:"), isNewcomer ? first : undefined],
    [say("Carry on with:", "이어서 풀기:"), cards.find(isUnfinished)],
    [say("Next:", "다음 문제:"), cards.find((card) => card.progress === "new")],
    [say("Now without help:", "이번에는 혼자 힘으로:"), cards.find((card) => card.neededHelp)],
    [say("All passed. Once more:", "모두 통과했습니다. 한 번 더:"), cards.at(-1)],
  ];
  const [reason, card] = choices.find(([, it]) => it) ?? [];
  if (!card) return;
  link.href = card.link.href;
  part(link, "next-name").textContent = `${reason} ${card.link.textContent}`;
}

function isUnfinished({ progress }: Card): boolean {
  return progress === "tried" || progress === "slow";
}
