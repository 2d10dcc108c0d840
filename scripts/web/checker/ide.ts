/** For a program in the reader's own IDE: `input.txt` goes out, and its output is judged. */
import { onClick, part, saveFile } from "../dom.ts";
import { say } from "../language.ts";
import type { Download } from "../storage/fields.ts";
import type { Workspace } from "../workspace.ts";
import type { Desk } from "./desk.ts";
import type { Report } from "./findings.ts";

export class Ide {
  readonly #note: HTMLElement;

  constructor(
    root: HTMLElement,
    private readonly workspace: Workspace,
    private readonly desk: Desk,
    /** What a first `input.txt` would be made from now. */
    private readonly settings: () => Omit<Download, "failing">,
  ) {
    this.#note = part(root, "download-note");
    onClick(root, "exam-download", () => this.download([]));
  }

  /** The first input, or one that narrows down the failing cases. */
  download(failing: string[]): void {
    const { engine, store, problem } = this.workspace;
    this.desk.start(say("Making input.txt", "input.txt 만드는 중"), async (signal) => {
      const download = { ...this.settings(), failing };
      type Input = { text: string; note: string };
      const { text, note } = await engine.call<Input>("exam_input", download, signal);
      store.addDownloads(problem, [download]);
      saveFile("input.txt", new Blob([text], { type: "text/plain" }));
      this.#note.textContent = note;
    });
  }

  review(output: string, signal: AbortSignal): Promise<Report> {
    const { engine, store, problem } = this.workspace;
    const downloads = [...(store.get(problem, "downloads") ?? [])];
    // The file may have come from another browser, or from `gridbook tests --exam`.
    if (downloads.every(({ failing }) => failing.length)) {
      downloads.push({ ...this.settings(), failing: [] });
    }
    return engine.call<Report>("review_output", { output, downloads }, signal);
  }
}
