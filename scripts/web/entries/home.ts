/** The home page: the list of problems, with the reader's progress on it. */
import { element, part } from "../dom.ts";
import { Card } from "../home/card.ts";
import { Course } from "../home/course.ts";
import { suggestNext } from "../home/next.ts";
import { loadPicturesInView } from "../home/pictures.ts";
import { say } from "../language.ts";
import { setUpBackup } from "../storage/backup.ts";
import { followProgress, setUpClearing } from "../storage/progress.ts";
import { Store } from "../storage/work.ts";

const root = part(document, "course");
const store = new Store(part(root, "storage-warning"));
const cards = [...root.querySelectorAll<HTMLElement>(".gb-card")]
  .map((node) => new Card(node))
  .sort((one, other) => one.rank - other.rank);
const course = new Course(root, cards);

const label = say("Clear all progress", "진도 모두 지우기");
const clear = element("button", { type: "button", class: "gb-button" }, label);
part(root, "import").after(clear);
const slugs = cards.map((card) => card.slug);
setUpClearing(clear, store, slugs);
setUpBackup(root, store);
followProgress(store, () => {
  for (const card of cards) card.showProgress(store);
  course.show();
  suggestNext(part(document, "next"), cards);
});
loadPicturesInView(root);
