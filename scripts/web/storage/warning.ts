/** What is wrong with the browser's storage, in words. */
import { button, element } from "../dom.ts";
import { say } from "../language.ts";

const MOST_NAMED = 5;

export class Warning {
  /** The keys that are shown as damaged. */
  damaged: string[] = [];
  readonly #unsaved = element(
    "p",
    {},
    say(
      "This browser's storage is full or blocked, so your code and progress are not being saved. Export them before you leave the page.",
      "브라우저 저장소가 가득 찼거나 막혀 있어 코드와 진도가 저장되지 않습니다. 페이지를 떠나기 전에 내보내기를 하세요.",
    ),
  );
  readonly #noRoom = element(
    "p",
    {},
    say(
      "Storage has no room to set your draft aside, so it was not replaced. Export it, then delete its text yourself.",
      "쓰던 내용을 따로 보관할 공간이 없어 바꾸지 않았습니다. 내보내기를 한 뒤 내용을 직접 지워 주세요.",
    ),
  );
  readonly #damage = element("p");

  constructor(private readonly node: HTMLElement) {}

  showUnsaved(shown: boolean): void {
    this.#toggle(this.#unsaved, shown);
    if (!shown) this.showNoRoom(false);
  }

  showNoRoom(shown: boolean): void {
    this.#toggle(this.#noRoom, shown);
  }

  showDamaged(keys: string[], remove: () => void): void {
    this.damaged = keys;
    this.#damage.replaceChildren(
      say(
        `Damaged entries in this browser's storage are ignored: ${listed(keys)}. The rest of your work is whole.`,
        `브라우저 저장소에서 손상된 항목은 건너뜁니다: ${listed(keys)}. 나머지 코드와 진도는 그대로 있습니다.`,
      ),
      button(say("Remove the damaged entries", "손상된 항목 지우기"), remove),
    );
    this.#toggle(this.#damage, keys.length > 0);
  }

  /** A message that stands is left alone, or a screen reader would repeat it at every key. */
  #toggle(message: HTMLElement, shown: boolean): void {
    if (!shown) message.remove();
    else if (!message.parentNode) this.node.append(message);
  }
}

export function listed(names: string[]): string {
  return [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ["…"] : [])].join(", ");
}
