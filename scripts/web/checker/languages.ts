/** The choices of the `language` select: how each is edited, and what runs it. */
import type { Mode } from "../editor.ts";
import { say } from "../language.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import type { WrittenIn } from "../storage/fields.ts";
import type { Workspace } from "../workspace.ts";
import { Compiler } from "./compiler.ts";

export type Form = "single" | "exam";
export type Runtime = Pick<Sandbox, "start" | "run" | "stop">;

export interface ProgramLanguage {
  mode: Mode;
  /** Our solver's file. */
  solver: string;
  /** `Kind` of solutions/judge/limits.py. */
  kind: "python" | "c" | "java";
  /** What a pass is recorded as. */
  writtenIn: WrittenIn;
  /** The form of the draft that opens first. */
  form: Form;
  /** Without one, readers run the program in their own IDE. */
  sandbox?(workspace: Workspace, root: HTMLElement): Runtime;
}

export type LanguageName = "python" | "cpp" | "file";

export const LANGUAGES: Record<LanguageName, ProgramLanguage> = {
  python: {
    mode: "Python",
    solver: "solver.py",
    kind: "python",
    writtenIn: "python",
    form: "single",
    sandbox: ({ engine }) => new Sandbox(engine.setup),
  },
  cpp: {
    mode: "C++",
    solver: "main.cpp",
    kind: "c",
    writtenIn: "cpp",
    form: "single",
    sandbox: ({ cpp, activity }, root) =>
      new Compiler(cpp, root, () => activity.show(say("Compiling", "컴파일 중"))),
  },
  file: { mode: "Java", solver: "Main.java", kind: "java", writtenIn: "java", form: "exam" },
};

export const LANGUAGE_CHOICES = Object.keys(LANGUAGES) as LanguageName[];

/** The first release knew Python and one case a run, so that draft has the plain key. */
export function draftKey(problem: string, language: LanguageName, form: Form): string {
  return language === "python" && form === "single" ? problem : `${problem}--${language}-${form}`;
}
