/** The editor, kept in step with the stored draft. Fires "change" when its code does. */
import { onClick, part } from "../dom.ts";
import { Editor } from "../editor.ts";
import { say } from "../language.ts";
import { keepDraft } from "../storage/draft.ts";
import type { Store } from "../storage/work.ts";
import type { Workspace } from "../workspace.ts";

export class Draft extends EventTarget {
  /** The reader took a copy of our solver and has not typed since. */
  isOurs = false;
  readonly #editor: Editor;

  constructor(root: HTMLElement, workspace: Workspace, store: Store, onRun: () => void) {
    super();
    const { problem } = workspace.engine;
    const solver = workspace.listing("solver.py") ?? "";
    part(root, "copy-solver").hidden = !solver;
    this.#editor = new Editor(part(root, "code"), {
      text: store.get(problem, "draft") ?? "",
      placeholder: say(
        "Paste the program that you would submit: it reads the input and prints the answer.",
        "제출할 코드를 그대로 붙여 넣으세요. 입력을 읽고 답을 출력하면 됩니다.",
      ),
      onEdit: (text) => store.set(problem, "draft", text),
      onChange: () => {
        this.isOurs = false;
        this.dispatchEvent(new Event("change"));
      },
      onRun,
    });
    const restore = part(root, "restore");
    const replace = keepDraft({ store, key: problem, box: this.#editor, restore, ours: solver });
    onClick(root, "reset", () => replace(""));
    onClick(root, "copy-solver", () => {
      replace(solver);
      this.isOurs = true;
    });
  }

  get text(): string {
    return this.#editor.text;
  }
}
