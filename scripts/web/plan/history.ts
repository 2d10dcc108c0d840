/** What the reader has done: now, as it stood this morning, and as it will stand tonight. */
import type { Day, Pass, PlanSettings, Stumble } from "../storage/fields.ts";
import type { Task } from "./course.ts";

export interface History extends Pick<PlanSettings, "studied" | "begun"> {
  seen: string[];
  /** The days on which a problem's timer ran, whatever came of it. */
  worked: Day[];
  /** Every passed problem is here. One that the first release recorded has an empty list. */
  passes: Record<string, Pick<Pass, "on" | "help">[]>;
  stumbles: Record<string, Stumble[]>;
  mocks: { on: Day; problems: string[]; isOver: boolean }[];
}

/** After a flight west, a record may be dated later than `day`. It counts as that day's. */
export function onMorningOf(day: Day, history: History): History {
  const isEarlier = ({ on }: { on: Day }) => on < day;
  const earlierOf = <T extends { on: Day }>(lists: Record<string, T[]>) =>
    Object.fromEntries(Object.entries(lists).map(([slug, it]) => [slug, it.filter(isEarlier)]));
  const metInMock = history.mocks.flatMap((mock) => (isEarlier(mock) ? [] : mock.problems));
  const passed = where(history.passes, (passes) => !passes.length || passes.some(isEarlier));
  return {
    seen: history.seen.filter((slug) => !metInMock.includes(slug)),
    worked: history.worked.filter((on) => on < day),
    passes: earlierOf(passed),
    stumbles: earlierOf(history.stumbles),
    mocks: history.mocks.filter(isEarlier),
    studied: where(history.studied, (on) => on < day),
    begun: where(history.begun, isEarlier),
  };
}

/** As if these tasks had been done on that day, with no help. */
export function afterDoing(tasks: Task[], on: Day, history: History): History {
  const after = structuredClone(history);
  for (const { kind, name, minutes, part } of tasks) {
    if (kind === "technique") after.studied[name] = on;
    else if (kind === "mock") after.mocks.push({ on, problems: [], isOver: true });
    else if (part === "start") after.begun[name] = { on, minutes };
    else after.passes[name] = [{ on, help: "alone" }];
  }
  return after;
}

export function activeDays({ passes, stumbles, mocks, studied, begun, worked }: History): Day[] {
  const dated = [passes, stumbles, begun].flatMap((it) => Object.values(it).flat());
  return [...[...dated, ...mocks].map(({ on }) => on), ...Object.values(studied), ...worked];
}

function where<T>(table: Record<string, T>, isKept: (value: T) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(table).filter(([, value]) => isKept(value)));
}
