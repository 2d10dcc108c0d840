/** A code editor, coloured like the page's own code in either theme. */
import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { say } from "./language.ts";

/** Each is fetched when an editor first needs it. */
const MODES = {
  Python: async () => (await import("@codemirror/lang-python")).python(),
  "C++": async () => (await import("@codemirror/lang-cpp")).cpp(),
  Java: async () => (await import("@codemirror/lang-java")).java(),
};
export type Mode = keyof typeof MODES;

export interface EditorOptions {
  text: string;
  mode?: Mode;
  placeholder?: string;
  /** The reader typed; not called for `replace`. */
  onEdit?(text: string): void;
  /** The text changed, by typing or by `replace`. */
  onChange?(): void;
  /** Ctrl/Cmd+Enter. */
  onRun(): void;
}

const colour = (name: string) => `var(--md-code-hl-${name}-color)`;
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: colour("keyword") },
  { tag: tags.string, color: colour("string") },
  { tag: tags.number, color: colour("number") },
  { tag: tags.comment, color: colour("comment") },
  { tag: [tags.bool, tags.null], color: colour("constant") },
  { tag: tags.function(tags.definition(tags.variableName)), color: colour("function") },
]);

const MARKED = Decoration.line({ class: "gb-marked-line" });
const markLinesAt = StateEffect.define<number[]>();
const MARKS = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const starts = effects.find((effect) => effect.is(markLinesAt))?.value;
    if (!starts) return docChanged ? Decoration.none : marks;
    const ranges = starts.map((start) => MARKED.range(start));
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly #view: EditorView;
  #replacing = false;

  constructor(parent: HTMLElement, options: EditorOptions) {
    const { mode = "Python" } = options;
    const run = () => {
      options.onRun();
      return true;
    };
    const label = say(
      `${mode} code. Tab indents; Escape, then Tab leaves the editor.`,
      `${mode} 코드. Tab은 들여쓰기이고, Esc 다음 Tab을 누르면 편집기에서 나갑니다.`,
    );
    this.#view = new EditorView({
      parent,
      doc: options.text,
      extensions: [
        Prec.highest(keymap.of([{ key: "Mod-Enter", run }, indentWithTab])),
        minimalSetup,
        lineNumbers(),
        MARKS,
        indentUnit.of("    "),
        syntaxHighlighting(COLOURS),
        placeholder(options.placeholder ?? ""),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged }) => {
          if (docChanged && !this.#replacing) options.onEdit?.(this.text);
          if (docChanged) options.onChange?.();
        }),
      ],
    });
    MODES[mode]().then(
      (support) => this.#view.dispatch({ effects: StateEffect.appendConfig.of(support) }),
      () => {}, // it still edits, without colours
    );
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Marks these lines, counted from 1, until the next edit. The first is scrolled to. */
  markLines(lines: number[]): void {
    const { state, scrollDOM } = this.#view;
    const present = lines.filter((line) => line >= 1 && line <= state.doc.lines);
    const starts = present.map((line) => state.doc.line(line).from);
    this.#view.dispatch({ effects: markLinesAt.of(starts) });
    if (starts[0] === undefined) return;
    // Only the editor moves: `scrollIntoView` would take the page away from the verdict.
    scrollDOM.scrollTop = this.#view.lineBlockAt(starts[0]).top - scrollDOM.clientHeight / 2;
  }

  /** Marks the line, and takes the reader and the cursor there. */
  goToLine(line: number): void {
    const { doc } = this.#view.state;
    if (line < 1 || line > doc.lines) return;
    const { from, text } = doc.line(line);
    const anchor = from + text.length - text.trimStart().length;
    this.markLines([line]);
    this.#view.focus();
    // The margin keeps it clear of the page's header.
    const effects = EditorView.scrollIntoView(anchor, { yMargin: 100 });
    this.#view.dispatch({ selection: { anchor }, effects });
  }

  /** Ctrl+Z undoes this too. */
  replace(text: string): void {
    if (text === this.text) return;
    this.#replacing = true;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      annotations: isolateHistory.of("full"),
    });
    this.#replacing = false;
  }
}
