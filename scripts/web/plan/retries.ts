/** Which passed problems are to be solved again, and when. */
import type { Day, Help } from "../storage/fields.ts";
import type { Course } from "./course.ts";
import { addDays, latest } from "./days.ts";
import type { History } from "./history.ts";

/** The days to wait before the first retry, the second and the last. docs/plan.md states them. */
const WAITS = [3, 7, 14];

export interface Retry {
  slug: string;
  help: Help;
  /** Null once the retries are used up. */
  due: Day | null;
}

/** The problems whose last pass needed help, the soonest due first. */
export function retriesOf(course: Course, history: History): Retry[] {
  const retries = course.problems.flatMap(({ slug }) => retryOf(slug, history) ?? []);
  const dated = retries.filter(({ due }) => due);
  dated.sort((one, other) => `${one.due}`.localeCompare(`${other.due}`));
  return [...dated, ...retries.filter(({ due }) => !due)];
}

function retryOf(slug: string, history: History): Retry | undefined {
  const passes = history.passes[slug] ?? [];
  const helped = passes.slice(passes.findLastIndex(({ help }) => help === "alone") + 1);
  const last = helped.at(-1);
  if (!last) return undefined;
  const wait = WAITS[new Set(helped.map(({ on }) => on)).size - 1];
  // A retry that failed starts the wait again, or it would be back every day.
  const tried = latest([last, ...(history.stumbles[slug] ?? [])].map(({ on }) => on)) ?? last.on;
  return { slug, help: last.help, due: wait ? addDays(tried, wait) : null };
}
