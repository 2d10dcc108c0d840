/** The editor for one language and form, kept in step with its stored draft. */
import { element } from "../dom.ts";
import { Editor } from "../editor.ts";
import { say } from "../language.ts";
import { keepDraft } from "../storage/draft.ts";
import type { Workspace } from "../workspace.ts";
import { draftKey, type Form, LANGUAGES, type LanguageName } from "./languages.ts";
import { TEMPLATES } from "./templates.ts";

const PLACEHOLDERS: Record<Form, string> = {
  single: say(
    "Paste the program that you would submit: it reads the input and prints the answer. Each language and form keeps its own draft.",
    "제출할 코드를 그대로 붙여 넣으세요. 입력을 읽고 답을 출력하면 됩니다. 코드는 언어와 형식마다 따로 저장됩니다.",
  ),
  exam: say(
    "Your program reads T and then T cases, and prints #k before each answer. Each language and form keeps its own draft.",
    "T와 케이스 T개를 읽고, 답마다 #k를 붙여 출력하세요. 코드는 언어와 형식마다 따로 저장됩니다.",
  ),
};

export class Draft {
  readonly node = element("div");
  readonly restore = element(
    "button",
    { type: "button", class: "gb-button" },
    say("Undo: bring back my code", "되돌리기: 이전 코드로"),
  );
  readonly editor: Editor;
  readonly template: string;
  /** Where no write-up is shown, there is none. */
  readonly solver: string | undefined;
  /** Says whether it could. The text that was there is shelved. */
  readonly replace: (text: string) => boolean;
  readonly #key: string;

  constructor(
    private readonly language: LanguageName,
    private readonly form: Form,
    private readonly workspace: Workspace,
    listeners: { onChange(): void; onRun(): void },
  ) {
    const { mode, solver } = LANGUAGES[language];
    const { store, problem } = workspace;
    const key = draftKey(problem, language, form);
    this.#key = key;
    this.template = TEMPLATES[mode][form];
    this.solver = workspace.listing(solver);
    this.editor = new Editor(this.node, {
      ...listeners,
      mode,
      text: store.get(key, "draft") ?? "",
      placeholder: PLACEHOLDERS[form],
      onEdit: (text) => store.set(key, "draft", text),
    });
    const holdsOurs = () => this.isOurSolver || this.text === this.template;
    this.replace = keepDraft({ store, key, box: this.editor, restore: this.restore, holdsOurs });
  }

  get text(): string {
    return this.editor.text;
  }

  /** The stored copy is still known in the other language, and where no write-up is shown. */
  get isOurSolver(): boolean {
    const copies = [this.solver, this.workspace.store.get(this.#key, "borrowed")];
    return copies.some((copy) => copy?.trim() === this.text.trim());
  }

  async borrowSolver(signal: AbortSignal): Promise<void> {
    const args = { source: this.solver ?? "", kind: LANGUAGES[this.language].kind };
    const { text } =
      this.form === "exam"
        ? await this.workspace.engine.call<{ text: string }>("exam_solver", args, signal)
        : { text: args.source };
    if (this.replace(text)) this.workspace.store.set(this.#key, "borrowed", text);
  }
}
