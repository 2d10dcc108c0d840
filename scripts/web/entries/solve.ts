/** A problem with no spoilers: scripts/site/templates/solve.md. */
import { Checker } from "../checker/checker.ts";
import { setDraftsAside } from "../checker/clearing.ts";
import { TrialInput } from "../checker/trial.ts";
import { onClick, part } from "../dom.ts";
import { savesData } from "../offline/connection.ts";
import { Examples } from "../solve/examples.ts";
import { setUpHints } from "../solve/hints.ts";
import { setUpTimer } from "../solve/timer.ts";
import { allMocks, isRunning } from "../storage/mocks.ts";
import { followProgress } from "../storage/progress.ts";
import { Workspace } from "../workspace.ts";

const RETRY = "#retry";

const root = part(document, "solve");
const panel = part(root, "checker-alone");
const workspace = new Workspace(panel);
const { attempts, store, problem } = workspace;

function setUp(): void {
  const examples = new Examples(root, workspace);
  const checker: Checker = new Checker(panel, workspace, {
    input: new TrialInput(panel, workspace.examples[0] ?? "", () => checker.run()),
    onResult: (progress, language) => attempts.record(progress, language),
    watch: examples.spoils ? undefined : (input, index) => examples.watch(input, index),
  });
  const retry = () => {
    if (attempts.isOver && setDraftsAside(store, problem, ["single", "exam"]))
      attempts.beginAnother();
  };
  onClick(root, "retry", () => {
    retry();
    part(root, "pause").focus();
  });
  if (location.hash === RETRY) {
    history.replaceState(null, "", location.pathname); // or a reload would start yet another
    retry();
  }
  setUpTimer(root, workspace);
  setUpHints(root, workspace);
  if (!savesData) workspace.preload();
}

let isSetUp = false;
followProgress(store, () => {
  root.hidden = allMocks(store).some((it) => isRunning(it) && it.problems.includes(problem));
  part(document, "in-mock").hidden = !root.hidden;
  if (root.hidden || isSetUp) return;
  isSetUp = true;
  setUp();
});
