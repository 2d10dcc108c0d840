/**
 * The plan, made afresh from the reader's history: none of it is stored. Today is laid out from
 * the history as it stood this morning, so that its list holds still while the reader works.
 */
import type { Day, PlanSettings } from "../storage/fields.ts";
import { type Course, MINUTES, MOCK, minutesFor, type Task, totalMinutes } from "./course.ts";
import { addDays, daysBetween, latest } from "./days.ts";
import { activeDays, afterDoing, type History, onMorningOf } from "./history.ts";
import { type Layout, layOut } from "./layout.ts";

export interface Plan extends Layout {
  /** The days in a row, up to yesterday, that had tasks and have no record of any work. */
  missed: number;
}

/** Its days run from today to the exam's eve, so on the day of the exam it has none. */
export function makePlan(
  course: Course,
  settings: PlanSettings,
  history: History,
  today: Day,
): Plan {
  if (today >= settings.exam) return { days: [], kept: [], leftOut: [], missed: 0 };
  const morning = onMorningOf(today, history);
  const intended = layOut(course, settings, morning, today);
  const inMock = history.mocks.flatMap(({ on, problems }) => (on < today ? [] : problems));
  const planned = (intended.days[0]?.tasks ?? []).filter(({ name }) => !inMock.includes(name));
  const tasks = reconcile(planned, doneSince(morning, course, history, today), settings.hours);
  const toDo = tasks.filter(({ isDone }) => !isDone);
  const rest = layOut(course, settings, afterDoing(toDo, today, history), addDays(today, 1));
  const { kept } = toDo.some(({ kind }) => kind === "mock") ? intended : rest;
  return {
    days: [{ on: today, tasks }, ...rest.days],
    kept,
    leftOut: rest.leftOut.filter(({ name }) => !kept.includes(name)),
    missed: missedDays(course, settings, morning, today),
  };
}

/** The planned tasks, then what else was done. That takes its time from the end of the list. */
function reconcile(planned: Task[], done: Task[], hours: number): Task[] {
  const isSame = (one: Task, other: Task) => one.kind === other.kind && one.name === other.name;
  const tasks = planned.map((task) => {
    const record = done.find((it) => isSame(it, task));
    // A start that was ticked off is not the whole problem, should the day have grown since.
    return record?.part === "start" ? record : { ...task, isDone: record?.isDone };
  });
  const extras = done.filter((task) => !planned.some((it) => isSame(it, task)));
  const canWait = (task: Task) => !task.isDone && task.kind !== "mock";
  const room = Math.max(hours * 60, totalMinutes(planned)) - totalMinutes(extras);
  while (totalMinutes(tasks) > room && tasks.some(canWait)) {
    tasks.splice(tasks.findLastIndex(canWait), 1);
  }
  return [...tasks, ...extras];
}

/** Today's work, as tasks. A mock that is still running is among them, but not done. */
function doneSince(morning: History, course: Course, history: History, today: Day): Task[] {
  const isToday = ({ on }: { on: Day }) => on >= today;
  const mocks = history.mocks.filter(isToday);
  // A page that was not on the list is one that the reader knew already, so it took no time.
  const pages = Object.keys(course.techniques)
    .filter((name) => history.studied[name] && !morning.studied[name])
    .map((name): Task => ({ kind: "technique", name, minutes: 0 }));
  const problems = course.problems.flatMap((problem): Task | [] => {
    const name = problem.slug;
    const begun = history.begun[name];
    if (mocks.some((mock) => mock.problems.includes(name))) return []; // the mock stands for it
    if (history.passes[name]?.some(isToday)) {
      if (morning.passes[name]) return { kind: "retry", name, minutes: MINUTES.retry };
      return { kind: "problem", name, minutes: minutesFor(problem) };
    }
    if (!begun || !isToday(begun)) return [];
    return { kind: "problem", name, minutes: begun.minutes, part: "start" };
  });
  const sat = mocks.slice(-1).map(({ isOver }) => ({ ...MOCK, isDone: isOver }));
  return [...[...pages, ...problems].map((task) => ({ ...task, isDone: true })), ...sat];
}

function missedDays(course: Course, settings: PlanSettings, morning: History, today: Day): number {
  const afterWork = activeDays(morning).map((day) => addDays(day, 1));
  const idleFrom = latest([settings.from, ...afterWork]) ?? today;
  // Nothing has changed since, so the first tasks to fall due have been waiting ever since.
  const { days } = layOut(course, settings, morning, idleFrom);
  const firstBusy = days.find(({ tasks }) => tasks.length)?.on ?? today;
  return Math.max(0, daysBetween(firstBusy, today));
}
