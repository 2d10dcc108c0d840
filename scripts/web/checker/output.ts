/** The box for what a program printed in the reader's own IDE: pasted, dropped or opened. */
import { part, pickFile } from "../dom.ts";
import { type Engine, InputError } from "../engine.ts";
import { checkSize, decode, onDrop } from "../files.ts";
import { say } from "../language.ts";
import type { Desk } from "./desk.ts";

export class OutputBox {
  readonly node: HTMLTextAreaElement;
  /** A file that is not in the box yet. Check may be pressed while Python still loads. */
  #waiting: File | undefined;

  constructor(
    root: HTMLElement,
    private readonly engine: Engine,
    desk: Desk,
    private readonly onChange: () => void,
  ) {
    this.node = part(root, "exam-output");
    const open = (file: File) => {
      this.#waiting = file;
      desk.start(say("Opening the file", "파일 여는 중"), (signal) => this.#takeFile(signal));
    };
    onDrop(this.node, open);
    pickFile(part(root, "open-output"), part(root, "output-file"), open);
    this.node.addEventListener("input", () => {
      this.#waiting = undefined;
      onChange();
    });
  }

  async read(signal: AbortSignal): Promise<string> {
    await this.#takeFile(signal);
    const output = this.node.value;
    checkSize(output.length);
    if (output.trim()) return output;
    throw new InputError(
      say(
        "Run your program on input.txt, and paste its output first.",
        "먼저 input.txt로 프로그램을 실행하고 그 출력을 붙여 넣으세요.",
      ),
    );
  }

  async #takeFile(signal: AbortSignal): Promise<void> {
    const file = this.#waiting;
    if (!file) return;
    try {
      const { text } = await decode(file, this.engine, signal);
      if (this.#waiting === file) this.node.value = text;
      this.onChange();
    } finally {
      if (!signal.aborted) this.#waiting = undefined;
    }
  }
}
