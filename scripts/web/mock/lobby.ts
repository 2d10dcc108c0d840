/** Before a mock: the choice of its problems, and the mocks that are over. */
import { button, element, jsonPart, part } from "../dom.ts";
import { say } from "../language.ts";
import type { Mock } from "../storage/fields.ts";
import { allMocks } from "../storage/mocks.ts";
import type { Store } from "../storage/work.ts";
import { dayOf } from "../time.ts";
import { solveUrl } from "./papers.ts";
import { resultName } from "./results.ts";

/** Made by scripts/site/mock_page.py, newest first. */
interface Choices {
  problems: { slug: string; title: string; place: number | null }[];
  sittings: { name: string; problems: string[] }[];
}

interface Offer {
  name: string;
  remark: string;
  problems: string[];
}

export class Lobby {
  readonly #choices = jsonPart<Choices>(document, "choices");
  readonly #seen: Set<string>;

  constructor(
    private readonly root: HTMLElement,
    private readonly store: Store,
    private readonly listeners: { onStart(problems: string[]): void; onReview(mock: Mock): void },
  ) {
    this.#seen = store.seen();
    const form = part<HTMLFormElement>(root, "choosing");
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      listeners.onStart(String(new FormData(form).get("problems")).split(" "));
    });
  }

  show(): void {
    const offers = [this.#unseenPair(), ...this.#choices.sittings.map((it) => this.#sitting(it))];
    const papers = part(this.root, "papers");
    papers.append(...offers.map(radio));
    papers.querySelector("input:enabled")?.setAttribute("checked", "");
    const past = allMocks(this.store).toReversed();
    part(this.root, "past").replaceChildren(...past.map((it, age) => this.#pastMock(it, !age)));
    part(this.root, "history").hidden = !past.length;
    part(this.root, "lobby").hidden = false;
  }

  /** The newest first problem and the newest second, or what is left in their place. */
  #unseenPair(): Offer {
    const unseen = this.#choices.problems.filter(({ slug }) => !this.#seen.has(slug));
    const [first, second] = [1, 2].map((place) => unseen.find((it) => it.place === place));
    const spare = unseen.filter((it) => it !== first && it !== second);
    const pair = [first ?? spare.shift(), second ?? spare.shift()].flatMap((it) => it?.slug ?? []);
    const isPair = pair.length === 2;
    return {
      name: say("Two that I have not seen", "아직 보지 않은 두 문제"),
      remark: isPair
        ? say("the newest such, named when you start", "최신 문제로 고르며, 시작할 때 공개합니다")
        : say("fewer than two are left", "남은 문제가 두 개가 안 됩니다"),
      problems: isPair ? pair : [],
    };
  }

  #sitting({ name, problems }: Choices["sittings"][number]): Offer {
    const remarks = [
      say("both are new to you", "두 문제 모두 처음입니다"),
      say("you have seen one of them", "한 문제는 본 적이 있습니다"),
      say("you have seen both", "두 문제 모두 본 적이 있습니다"),
    ];
    const seen = problems.filter((it) => this.#seen.has(it)).length;
    return { name, remark: remarks[seen] ?? "", problems };
  }

  /** Only the latest can be opened again: a later one may have taken an earlier one's drafts. */
  #pastMock(mock: Mock, isLatest: boolean): HTMLElement {
    const results = mock.problems.flatMap((slug) => {
      const title = this.#choices.problems.find((it) => it.slug === slug)?.title ?? slug;
      return [" · ", element("a", { href: solveUrl(slug) }, title), `: ${resultName(mock, slug)}`];
    });
    const review = button(say("Open it", "결과 보기"), () => this.listeners.onReview(mock));
    return element("li", {}, dayOf(mock.started), ...results, " ", ...(isLatest ? [review] : []));
  }
}

function radio({ name, remark, problems }: Offer): HTMLElement {
  const value = problems.join(" ");
  return element(
    "label",
    {},
    element("input", { type: "radio", name: "problems", value, required: true, disabled: !value }),
    element("span", {}, name, " ", element("span", { class: "gb-aside" }, `(${remark})`)),
  );
}
