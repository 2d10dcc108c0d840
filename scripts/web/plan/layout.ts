/** Shares out what is left to do among the days before the exam. */
import type { Day, PlanSettings } from "../storage/fields.ts";
import { backlog, keptForMock } from "./backlog.ts";
import { type Course, MINUTES, MOCK, type Task, totalMinutes } from "./course.ts";
import { addDays, daysUntil } from "./days.ts";
import type { History } from "./history.ts";
import { type Retry, retriesOf } from "./retries.ts";

/** Less time than this is too little to get into a problem. */
const SHORTEST_START = 60;
/** A mock that was sat this near to the exam stands for the plan's own. */
const FINAL_DAYS = 3;

export interface PlannedDay {
  on: Day;
  tasks: Task[];
}

export interface Layout {
  days: PlannedDay[];
  /** The problems that no day has, so that the mock finds them unseen. */
  kept: string[];
  leftOut: Task[];
}

export function layOut(
  course: Course,
  settings: PlanSettings,
  history: History,
  first: Day,
): Layout {
  const mockDay = mockDayOf(settings, history);
  const kept = mockDay ? keptForMock(course, settings, history) : [];
  const work = new Work(backlog(course, settings, history, kept), retriesOf(course, history));
  const roomOn = (day: Day) =>
    day < settings.exam ? settings.hours * 60 - (day === mockDay ? MINUTES.mock : 0) : 0;
  const days = daysUntil(first, settings.exam).map((on) => {
    const tasks = work.take(on, roomOn(on), roomOn(addDays(on, 1)));
    return { on, tasks: on === mockDay ? [...tasks, MOCK] : tasks };
  });
  return { days, kept, leftOut: work.left };
}

/** The exam's eve. A reader with short days can free four hours for it, but not with no notice. */
function mockDayOf({ exam, hours, from }: PlanSettings, { mocks }: History): Day | null {
  const eve = addDays(exam, -1);
  const isSat = mocks.some(({ on }) => on >= addDays(exam, -FINAL_DAYS));
  return isSat || (from >= eve && hours * 60 < MINUTES.mock) ? null : eve;
}

/** The work that no day has yet. */
class Work {
  readonly #queue: Task[];
  readonly #retries: { task: Task; due: Day }[];

  constructor(queue: Task[], retries: Retry[]) {
    this.#queue = queue;
    this.#retries = retries.flatMap(({ slug, due }) =>
      due ? { task: { kind: "retry", name: slug, minutes: MINUTES.retry }, due } : [],
    );
  }

  get left(): Task[] {
    return [...this.#queue, ...this.#retries.map(({ task }) => task)];
  }

  /** One day's tasks. The pages come first, so that none stands beside the problem it serves. */
  take(day: Day, room: number, roomTomorrow: number): Task[] {
    const tasks: Task[] = [];
    const free = () => room - totalMinutes(tasks);
    const takeAll = (next: () => Task | undefined) => {
      for (let task = next(); task; task = next()) tasks.push(task);
    };
    takeAll(() => (this.#queue[0]?.part === "finish" ? this.#whole(free()) : undefined));
    // Retries get half of the day, or one hour, until the new problems have had their turn.
    const forNew = Math.max(0, Math.min(room / 2, free() - MINUTES.retry));
    takeAll(() => this.#retry(day, free() - forNew));
    takeAll(() => this.#whole(free()) ?? this.#start(free(), roomTomorrow));
    takeAll(() => this.#retry(day, free()) ?? this.#page(free()));
    return [...tasks.filter(isPage), ...tasks.filter((task) => !isPage(task))];
  }

  #whole(room: number): Task | undefined {
    return (this.#queue[0]?.minutes ?? 0) <= room ? this.#queue.shift() : undefined;
  }

  /** The first part of the next problem, if tomorrow has room for the rest. */
  #start(room: number, roomTomorrow: number): Task | undefined {
    const [next] = this.#queue;
    if (!next || room < SHORTEST_START || next.minutes - room > roomTomorrow) return undefined;
    this.#queue[0] = { ...next, minutes: next.minutes - room, part: "finish" };
    return { ...next, minutes: room, part: "start" };
  }

  #retry(day: Day, room: number): Task | undefined {
    const [next] = this.#retries;
    const isWanted = next && next.due <= day && next.task.minutes <= room;
    return isWanted ? this.#retries.shift()?.task : undefined;
  }

  /** Reading ahead fills a gap that no problem fits. */
  #page(room: number): Task | undefined {
    const index = this.#queue.findIndex((task) => isPage(task) && task.minutes <= room);
    return index < 0 ? undefined : this.#queue.splice(index, 1)[0];
  }
}

function isPage({ kind }: Task): boolean {
  return kind === "technique";
}
