/** The reader's mock exams. The clock is the time of day, so it runs on while the tab is closed. */
import { type Mock, READER } from "./fields.ts";
import type { Store } from "./work.ts";

export const EXAM_SECONDS = 4 * 60 * 60;

export function allMocks(store: Store): Mock[] {
  return store.get(READER, "mocks") ?? [];
}

/** When it was handed in, or else when its time runs out. */
export function endOf({ started, ended }: Mock): number {
  return ended ?? started + EXAM_SECONDS * 1000;
}

export function isRunning(mock: Mock): boolean {
  return mock.ended === null && Date.now() < endOf(mock);
}

/** In the place of the one that started at the same moment, if there is one. */
export function saveMock(store: Store, mock: Mock): void {
  const others = allMocks(store).filter(({ started }) => started !== mock.started);
  const inOrder = [...others, mock].sort((one, other) => one.started - other.started);
  store.set(READER, "mocks", inOrder);
}
