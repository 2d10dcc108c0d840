/** Imported work joins what is here, and neither loses anything to the other. */
import type { Mock, PlanSettings, Work } from "./fields.ts";
import { allMocks, saveMock } from "./mocks.ts";
import type { Store } from "./work.ts";

/** Whether all of it was saved. */
export function merge(store: Store, problem: string, work: Work): boolean {
  mergeProgress(store, problem, work);
  mergeNote(store, problem, work.note ?? "");
  if (work.plan) store.set(problem, "plan", mergedPlan(store.get(problem, "plan"), work.plan));
  if (work.handedIn && !store.get(problem, "handedIn"))
    store.set(problem, "handedIn", work.handedIn);
  for (const mock of work.mocks ?? []) mergeMock(store, mock);
  const present = store.get(problem, "draft") ?? "";
  const draft = work.draft || present;
  if (draft || work.shelved?.length) {
    const own = present === store.get(problem, "borrowed") ? [] : [present];
    const shelf = [...own, ...store.shelved(problem), ...(work.shelved ?? [])];
    if (!store.replaceDraft(problem, draft, shelf)) return false;
  }
  if (work.borrowed === draft) store.set(problem, "borrowed", draft);
  if (work.counterexample) store.set(problem, "counterexample", work.counterexample);
  if (work.downloads) store.addDownloads(problem, work.downloads);
  return store.isSaved(problem);
}

function mergeProgress(store: Store, problem: string, work: Work): void {
  const { progress, attempt, passes, stumbles } = work;
  const here = store.get(problem, "attempt");
  // After a pass here, this browser's attempt is the later one, however short it is.
  if (attempt && (!here || (attempt.seconds > here.seconds && !store.get(problem, "passes")))) {
    store.set(problem, "attempt", { ...attempt, since: null });
  }
  if (progress) store.advance(problem, progress);
  if (passes) {
    const all = joined(passes, store.get(problem, "passes"), (it) => it.began);
    store.set(
      problem,
      "passes",
      all.sort((one, other) => one.began - other.began),
    );
  }
  if (stumbles) {
    store.set(
      problem,
      "stumbles",
      joined(stumbles, store.get(problem, "stumbles"), (it) => it.on + it.kind),
    );
  }
}

/** Of two with one identity, the one that is here stands: the reader may have corrected it. */
function joined<T>(imported: T[], here: T[] | undefined, identityOf: (it: T) => unknown): T[] {
  return [...new Map([...imported, ...(here ?? [])].map((it) => [identityOf(it), it])).values()];
}

function mergeNote(store: Store, problem: string, note: string): void {
  const present = store.get(problem, "note") ?? "";
  if (present.includes(note)) return;
  store.set(problem, "note", note.includes(present) ? note : `${present}\n\n${note}`);
}

/** The date and hours that are set here stay, and the ticks of both. */
function mergedPlan(here: PlanSettings | undefined, other: PlanSettings): PlanSettings {
  const studied = { ...other.studied, ...here?.studied };
  return { ...(here ?? other), studied, begun: { ...other.begun, ...here?.begun } };
}

function mergeMock(store: Store, mock: Mock): void {
  const here = allMocks(store).find(({ started }) => started === mock.started);
  const results = { ...mock.results, ...here?.results };
  saveMock(store, { ...mock, ended: here?.ended ?? mock.ended, results });
}
