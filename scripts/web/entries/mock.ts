/** The mock exam: scripts/site/templates/mock.html. */
import { showError } from "../activity.ts";
import { setDraftsAside } from "../checker/clearing.ts";
import { part } from "../dom.ts";
import { Lobby } from "../mock/lobby.ts";
import { fetchPaper } from "../mock/papers.ts";
import { Sitting } from "../mock/sitting.ts";
import { Attempts } from "../storage/attempts.ts";
import type { Mock } from "../storage/fields.ts";
import { allMocks, endOf, isRunning, saveMock } from "../storage/mocks.ts";
import { recall, remember } from "../storage/session.ts";
import { Store } from "../storage/work.ts";

/** The mock that this tab has left for the lobby, by its start. */
const LEFT = "gridbook:mock-left:1";
const DAY_MS = 24 * 60 * 60 * 1000;

const root = part(document, "mock");
const store = new Store(part(root, "storage-warning"));

/** The clock starts only once the problems are here. */
async function enter(problems: string[], mockOf: () => Mock): Promise<void> {
  const [errorBox, lobby] = [part(root, "mock-error"), part(root, "lobby")];
  errorBox.replaceChildren();
  lobby.inert = true;
  try {
    const papers = await Promise.all(problems.map(fetchPaper));
    const mock = mockOf();
    lobby.hidden = part(document, "rules").hidden = true;
    new Sitting(root, store, mock, papers, () => leave(mock));
  } catch (error) {
    lobby.inert = false;
    showError(errorBox, error, () => enter(problems, mockOf));
  }
}

function start(problems: string[]): void {
  const running = allMocks(store).find(isRunning); // in another tab
  if (running) resume(running);
  else enter(problems, () => begin(problems)).then(focusFirstProblem);
}

function begin(problems: string[]): Mock {
  for (const problem of problems) {
    new Attempts(store, problem).beginAnother();
    setDraftsAside(store, problem, ["exam"]);
    store.remove(problem, "handedIn");
  }
  const mock = { problems, started: Date.now(), ended: null, results: {} };
  saveMock(store, mock);
  return mock;
}

function focusFirstProblem(): void {
  part(root, "switch").querySelector("button")?.focus();
}

function resume(mock: Mock): void {
  remember(LEFT, null);
  enter(mock.problems, () => mock);
}

function leave({ started }: Mock): void {
  remember(LEFT, started);
  location.reload();
}

function isCurrent(mock: Mock): boolean {
  if (isRunning(mock)) return true;
  const isUnchecked = mock.problems.some((problem) => !mock.results[problem]);
  return recall(LEFT) !== mock.started && (isUnchecked || Date.now() - endOf(mock) < DAY_MS);
}

const latest = allMocks(store).at(-1);
if (latest && isCurrent(latest)) resume(latest);
else new Lobby(root, store, { onStart: start, onReview: resume }).show();
