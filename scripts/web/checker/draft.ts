/** The editor, kept in step with the stored draft. Fires "change" when its code does. */
import { onClick, part } from "../dom.ts";
import { Editor } from "../editor.ts";
import { say } from "../language.ts";
import { keepDraft } from "../storage/draft.ts";
import type { Store } from "../storage/work.ts";
import type { Workspace } from "../workspace.ts";

export class Draft extends EventTarget {
  readonly #editor: Editor;
  /** The stored copy is still known in the other language, and where no write-up is shown. */
  readonly #ourCopies: () => (string | undefined)[];

  constructor(root: HTMLElement, workspace: Workspace, store: Store, onRun: () => void) {
    super();
    const { problem } = workspace.engine;
    const solver = workspace.listing("solver.py");
    this.#ourCopies = () => [solver, store.get(problem, "borrowed")];
    this.#editor = new Editor(part(root, "code"), {
      text: store.get(problem, "draft") ?? "",
      placeholder: say(
        "Paste the program that you would submit: it reads the input and prints the answer.",
        "제출할 코드를 그대로 붙여 넣으세요. 입력을 읽고 답을 출력하면 됩니다.",
      ),
      onEdit: (text) => store.set(problem, "draft", text),
      onChange: () => this.dispatchEvent(new Event("change")),
      onRun,
    });
    const replace = keepDraft({
      store,
      key: problem,
      box: this.#editor,
      restore: part(root, "restore"),
      holdsOurs: () => this.isOurs,
    });
    onClick(root, "reset", () => replace(""));
    if (!solver) return;
    part(root, "copy-solver").hidden = false;
    onClick(root, "copy-solver", () => replace(solver) && store.set(problem, "borrowed", solver));
  }

  get text(): string {
    return this.#editor.text;
  }

  /** Whether the code is an untouched copy of our solver. */
  get isOurs(): boolean {
    return this.#ourCopies().some((copy) => copy?.trim() === this.text.trim());
  }
}
