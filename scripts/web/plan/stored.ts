/** The plan's side of storage: the history that it reads, and the ticks that it writes. */
import { READER } from "../storage/fields.ts";
import { allMocks, isRunning } from "../storage/mocks.ts";
import type { Store } from "../storage/work.ts";
import { dayOf, today } from "../time.ts";
import type { Course, Task } from "./course.ts";
import type { History } from "./history.ts";

export function readHistory(store: Store, course: Course): History {
  const slugs = course.problems.map(({ slug }) => slug);
  const passed = slugs.filter((slug) => store.get(slug, "progress") === "passed");
  const mocks = allMocks(store).map((mock) => ({
    on: dayOf(mock.started),
    problems: mock.problems,
    isOver: !isRunning(mock),
  }));
  const { studied = {}, begun = {} } = store.get(READER, "plan") ?? {};
  return {
    seen: [...store.seen(), ...mocks.flatMap(({ problems }) => problems)],
    worked: slugs.flatMap((it) => store.get(it, "attempt")?.days ?? []),
    passes: Object.fromEntries(passed.map((it) => [it, store.get(it, "passes") ?? []])),
    stumbles: Object.fromEntries(slugs.map((it) => [it, store.get(it, "stumbles") ?? []])),
    mocks,
    studied,
    begun,
  };
}

/** For what no check can see: a page that was read, or a problem's first part. */
export function tick(store: Store, { kind, name, minutes }: Task, isDone: boolean): void {
  const settings = store.get(READER, "plan");
  if (!settings) return;
  if (!isDone) delete (kind === "technique" ? settings.studied : settings.begun)[name];
  else if (kind === "technique") settings.studied[name] = today();
  else settings.begun[name] = { on: today(), minutes };
  store.set(READER, "plan", settings);
}
