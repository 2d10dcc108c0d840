/** The choice of language and form, and the draft that it shows. */
import { onClick, part } from "../dom.ts";
import { recall, remember } from "../storage/session.ts";
import type { Workspace } from "../workspace.ts";
import { Draft } from "./draft.ts";
import { type Form, LANGUAGES, type LanguageName } from "./languages.ts";

/** One choice for all problems: `{language, LANGUAGE: FORM}`. */
const CHOICE = "gridbook:editor:1";

/** Fires "change" when the code on show does, and "choose" when another draft is shown. */
export class Drafts extends EventTarget {
  readonly #language: HTMLSelectElement;
  readonly #form: HTMLSelectElement;
  readonly #opened = new Map<string, Draft>();
  readonly #choice: Record<string, unknown> = { ...Object(recall(CHOICE, "localStorage")) };

  constructor(
    private readonly root: HTMLElement,
    private readonly workspace: Workspace,
    private readonly onRun: () => void,
    private readonly onlyForm?: Form,
  ) {
    super();
    this.#language = part(root, "language");
    this.#form = part(root, "form");
    select(this.#language, this.#choice.language, "python");
    this.#form.hidden = !!onlyForm;
    this.#show();
    this.#language.addEventListener("change", () => this.choose(this.language));
    this.#form.addEventListener("change", () => {
      this.#choice[this.language] = this.#form.value;
      this.choose(this.language);
    });
    this.#language.disabled = this.#form.disabled = false;
    onClick(root, "reset", () => this.current.replace(""));
    onClick(root, "template", () => this.current.replace(this.current.template));
  }

  get language(): LanguageName {
    return this.#language.value as LanguageName;
  }

  get current(): Draft {
    const { language, workspace, onRun } = this;
    const form = this.#form.value as Form;
    const onChange = () => this.dispatchEvent(new Event("change"));
    const name = `${language} ${form}`;
    const draft =
      this.#opened.get(name) ?? new Draft(language, form, workspace, { onChange, onRun });
    this.#opened.set(name, draft);
    return draft;
  }

  choose(language: LanguageName): void {
    this.#choice.language = this.#language.value = language;
    remember(CHOICE, this.#choice, "localStorage");
    this.#show();
    this.dispatchEvent(new Event("choose"));
  }

  #show(): void {
    const form = this.onlyForm ?? this.#choice[this.language];
    select(this.#form, form, LANGUAGES[this.language].form);
    const { node, restore, solver } = this.current;
    part(this.root, "code").replaceChildren(node);
    part(this.root, "restore").replaceChildren(restore);
    part(this.root, "copy-solver").hidden = !solver;
  }
}

function select(node: HTMLSelectElement, wanted: unknown, otherwise: string): void {
  node.value = String(wanted);
  if (node.selectedIndex < 0) node.value = otherwise;
}
