/** The home page's filters, and the reader's progress on each card. */
import { element, part } from "../dom.ts";
import { say } from "../language.ts";
import { setUpBackup } from "../storage/backup.ts";
import { BADGES, followProgress, setUpClearing } from "../storage/progress.ts";
import { Store } from "../storage/work.ts";

const root = part(document, "course");
const filters = part<HTMLFormElement>(root, "filters");
const cards = [...root.querySelectorAll<HTMLElement>("[data-slug]")];
const store = new Store(part(root, "storage-warning"));

function show(): void {
  const wanted = [...new FormData(filters)].filter(([, value]) => value);
  for (const card of cards) {
    const progress = store.get(card.dataset.slug ?? "", "progress");
    card.dataset.progress = progress ?? "new";
    part(card, "progress").textContent = progress ? BADGES[progress] : "";
    card.hidden = !wanted.every(([name, it]) => card.dataset[name]?.split(" ").includes(`${it}`));
  }
  const shown = cards.filter((card) => !card.hidden).length;
  const passed = cards.filter((card) => card.dataset.progress === "passed").length;
  part(root, "tally").textContent = say(
    `Showing ${shown} of ${cards.length}. Passed: ${passed}.`,
    `${cards.length}문제 중 ${shown}문제 표시, ${passed}문제 통과`,
  );
}

const label = say("Clear all progress", "진도 모두 지우기");
const clear = element("button", { type: "button", class: "gb-button" }, label);
part(root, "import").after(clear);
const slugs = cards.map((card) => card.dataset.slug ?? "");
setUpClearing(clear, store, slugs);
setUpBackup(root, store);
filters.addEventListener("change", show);
followProgress(store, show);
