/** Calendar arithmetic. It is done in UTC, where no day has 23 or 25 hours. */
import type { Day } from "../storage/fields.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

export function addDays(day: Day, count: number): Day {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(first: Day, second: Day): number {
  return (Date.parse(second) - Date.parse(first)) / DAY_MS;
}

/** From `first` up to the day before `end`. */
export function daysUntil(first: Day, end: Day): Day[] {
  return Array.from({ length: daysBetween(first, end) }, (_, index) => addDays(first, index));
}

export function latest(days: Day[]): Day | undefined {
  return days.toSorted().at(-1);
}
