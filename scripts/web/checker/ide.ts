/** For a program in the reader's own IDE: `input.txt` goes out, and its output comes back. */
import type { Task } from "../activity.ts";
import { onClick, part, pickFile, saveFile } from "../dom.ts";
import { type Engine, InputError } from "../engine.ts";
import { checkSize, decode, onDrop } from "../files.ts";
import { say } from "../language.ts";
import type { Download } from "../storage/fields.ts";
import type { Store } from "../storage/work.ts";
import type { Report } from "./findings.ts";

interface Surroundings {
  start(label: string, task: Task): void;
  /** What a first `input.txt` would be made from now. */
  settings(): Omit<Download, "failing">;
  onChange(): void;
}

export class Ide {
  readonly output: HTMLTextAreaElement;
  readonly #note: HTMLElement;
  /** A file that is not in the box yet. Check may be pressed while Python still loads. */
  #waiting: File | undefined;

  constructor(
    root: HTMLElement,
    private readonly engine: Engine,
    private readonly store: Store,
    private readonly around: Surroundings,
  ) {
    this.output = part(root, "exam-output");
    this.#note = part(root, "download-note");
    const open = (file: File) => {
      this.#waiting = file;
      around.start(say("Opening the file", "파일 여는 중"), (signal) => this.#takeFile(signal));
    };
    onDrop(this.output, open);
    pickFile(part(root, "open-output"), part(root, "output-file"), open);
    this.output.addEventListener("input", () => {
      this.#waiting = undefined;
      around.onChange();
    });
    onClick(root, "exam-download", () => this.download([]));
  }

  /** The first input, or one that narrows down the failing cases. */
  download(failing: string[]): void {
    this.around.start(say("Making input.txt", "input.txt 만드는 중"), async (signal) => {
      const download = { ...this.around.settings(), failing };
      type Input = { text: string; note: string };
      const { text, note } = await this.engine.call<Input>("exam_input", download, signal);
      this.store.addDownloads(this.engine.problem, [download]);
      saveFile("input.txt", new Blob([text], { type: "text/plain" }));
      this.#note.textContent = note;
    });
  }

  async read(signal: AbortSignal): Promise<string> {
    await this.#takeFile(signal);
    return this.output.value;
  }

  review(output: string, signal: AbortSignal): Promise<Report> {
    checkSize(output.length);
    if (!output.trim()) {
      throw new InputError(
        say(
          "Run your program on input.txt, and paste its output first.",
          "먼저 input.txt로 프로그램을 실행하고 그 출력을 붙여 넣으세요.",
        ),
      );
    }
    const downloads = [...(this.store.get(this.engine.problem, "downloads") ?? [])];
    // The file may have come from another browser, or from `gridbook tests --exam`.
    if (downloads.every(({ failing }) => failing.length)) {
      downloads.push({ ...this.around.settings(), failing: [] });
    }
    return this.engine.call<Report>("review_output", { output, downloads }, signal);
  }

  async #takeFile(signal: AbortSignal): Promise<void> {
    const file = this.#waiting;
    if (!file) return;
    try {
      const { text } = await decode(file, this.engine, signal);
      if (this.#waiting === file) this.output.value = text;
      this.around.onChange();
    } finally {
      if (!signal.aborted) this.#waiting = undefined;
    }
  }
}
