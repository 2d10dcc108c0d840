/** A checker with no runner beside it: scripts/site/templates/checker_alone.html. */
import { Checker } from "../checker/checker.ts";
import { parts } from "../dom.ts";
import { Workspace } from "../workspace.ts";

for (const root of parts(document, "checker-alone")) {
  const workspace = new Workspace(root);
  new Checker(root, workspace, { input: { text: workspace.examples[0] ?? "" } });
}
