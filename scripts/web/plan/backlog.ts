/** What is left to do, in the order in which to do it. */
import type { PlanSettings } from "../storage/fields.ts";
import { type Course, MINUTES, minutesFor, type Problem, type Task } from "./course.ts";
import type { History } from "./history.ts";

/** Two unseen problems: the newest whole sitting, or else the newest two. Or else none. */
export function keptForMock(course: Course, { isNew }: PlanSettings, history: History): string[] {
  const { seen, passes, begun } = history;
  const taken = [...seen, ...Object.keys({ ...passes, ...begun }), ...(isNew ? course.ramp : [])];
  const unseen = course.problems.map(({ slug }) => slug).filter((slug) => !taken.includes(slug));
  const sitting = course.sittings.find((it) => it.problems.every((slug) => unseen.includes(slug)));
  return sitting?.problems ?? (unseen.length < 2 ? [] : unseen.slice(0, 2));
}

/** The unpassed problems, each after the unread pages that it needs; last, the mock's pages. */
export function backlog(
  course: Course,
  { isNew }: PlanSettings,
  history: History,
  kept: string[],
): Task[] {
  const ramp = isNew ? course.ramp : [];
  const rank = ({ slug }: Problem) => (ramp.includes(slug) ? ramp.indexOf(slug) : ramp.length);
  const unpassed = course.problems
    .filter(({ slug }) => !history.passes[slug])
    .sort((one, other) => rank(one) - rank(other));

  const covered = new Set(Object.keys(history.studied));
  const pagesFor = (problem: Problem): Task[] => {
    const unread = problem.techniques.filter((name) => !covered.has(name));
    for (const name of unread) covered.add(name);
    return unread.map((name) => ({ kind: "technique", name, minutes: MINUTES.technique }));
  };

  const [halfDone, fresh]: [Task[], Task[]] = [[], []];
  for (const problem of unpassed.filter(({ slug }) => !kept.includes(slug))) {
    const task: Task = { kind: "problem", name: problem.slug, minutes: minutesFor(problem) };
    const left = task.minutes - (history.begun[problem.slug]?.minutes ?? 0);
    if (left > 0 && left < task.minutes) halfDone.push({ ...task, minutes: left, part: "finish" });
    else fresh.push(...pagesFor(problem), task);
  }
  const mockPages = unpassed.filter(({ slug }) => kept.includes(slug)).flatMap(pagesFor);
  return [...halfDone, ...fresh, ...mockPages];
}
