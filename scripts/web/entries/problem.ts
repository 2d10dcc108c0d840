import { parts } from "../dom.ts";
import { savesData } from "../offline/connection.ts";
import { Runner } from "../runner/runner.ts";

const runners = parts(document, "runner").map((root) => new Runner(root));

// A link names no problem: it is made for the problem's own page, where that one comes first.
runners[0]?.followLinks();

// Python comes after the text: when the page is idle, or the reader reaches for a runner.
// Under Save-Data it comes only for something that the reader asks for.
for (const runner of savesData ? [] : runners) {
  new Promise((wanted) => {
    runner.root.addEventListener("focusin", wanted);
    runner.root.addEventListener("pointerdown", wanted);
    if (runner !== runners[0]) return;
    addEventListener("load", () => (window.requestIdleCallback ?? setTimeout)(wanted));
  }).then(() => runner.preload());
}
