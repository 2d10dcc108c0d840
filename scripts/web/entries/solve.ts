/** A problem with no spoilers: scripts/site/templates/solve.md. */
import { Checker } from "../checker/checker.ts";
import { TrialInput } from "../checker/trial.ts";
import { onClick, part } from "../dom.ts";
import { savesData } from "../offline/connection.ts";
import { Examples } from "../solve/examples.ts";
import { setUpHints } from "../solve/hints.ts";
import { setUpTimer } from "../solve/timer.ts";
import { allMocks, isRunning } from "../storage/mocks.ts";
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
    if (attempts.isOver && checker.desk.drafts.current.replace("")) attempts.beginAnother();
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
  if (!savesData) addEventListener("load", () => workspace.preload());
}

if (allMocks(store).some((mock) => isRunning(mock) && mock.problems.includes(problem))) {
  root.hidden = true;
  part(document, "in-mock").hidden = false;
} else {
  setUp();
}
