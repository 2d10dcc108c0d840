/** The plan's page, drawn again whenever the reader's progress or the day changes. */
import { jsonPart, part } from "../dom.ts";
import { showAgenda } from "../plan/agenda.ts";
import type { Course, Task } from "../plan/course.ts";
import { SettingsForm } from "../plan/form.ts";
import { faultOfDate, faultOfHours } from "../plan/limits.ts";
import { showMistakes, showRecord, showRetries } from "../plan/review.ts";
import { makePlan } from "../plan/schedule.ts";
import { readHistory, tick } from "../plan/stored.ts";
import { setUpBackup } from "../storage/backup.ts";
import { READER } from "../storage/fields.ts";
import { followProgress } from "../storage/progress.ts";
import { Store } from "../storage/work.ts";
import { today } from "../time.ts";

const MIDNIGHT_WATCH_MS = 30_000;

const root = part(document, "plan");
const course = jsonPart<Course>(root, "course");
const store = new Store(part(root, "storage-warning"));
const form = new SettingsForm(root, store);
let day = today();

function show(): void {
  day = today();
  const history = readHistory(store, course);
  const settings = store.get(READER, "plan");
  const isUsable = settings && !faultOfDate(settings.exam, day) && !faultOfHours(settings.hours);
  const plan = isUsable ? makePlan(course, settings, history, day) : undefined;
  form.show(settings, plan !== undefined);
  part(root, "agenda").hidden = !plan;
  if (settings && plan) {
    const context = { course, history, hours: settings.hours, kept: plan.kept, onTick };
    showAgenda(root, day, settings.exam, plan, context);
  }
  showMistakes(root, course, history);
  showRetries(root, course, history, plan);
  showRecord(root, course, store);
}

/** The tick draws the page again, so the focus goes to the checkbox that took this one's place. */
function onTick(task: Task, isDone: boolean): void {
  const box = document.activeElement;
  const preventScroll = !box?.matches(":focus-visible");
  tick(store, task, isDone);
  if (box?.id) document.getElementById(box.id)?.focus({ preventScroll });
}

setUpBackup(root, store);
followProgress(store, show);
setInterval(() => day !== today() && show(), MIDNIGHT_WATCH_MS);
