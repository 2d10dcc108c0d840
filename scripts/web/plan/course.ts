/** What there is to study, as scripts/site/plan_page.py gives it, and how long each thing takes. */

export interface Problem {
  slug: string;
  title: string;
  /** Empty where it is not known. */
  sitting: string;
  isEasy: boolean;
  techniques: string[];
}

export interface Sitting {
  name: string;
  problems: string[];
}

export interface MistakeKind {
  title: string;
  advice: string;
  /** The name of the page that helps, and the link to the section. */
  technique: string;
  url: string;
}

export interface Course {
  /** Newest first. */
  problems: Problem[];
  /** The problems that a newcomer starts with, easiest first. */
  ramp: string[];
  /** Those of which we have both problems, newest first. */
  sittings: Sitting[];
  /** The pages' titles, by name. */
  techniques: Record<string, string>;
  mistakes: Record<string, MistakeKind>;
}

/** docs/plan.md states these to the reader. */
export const MINUTES = { technique: 30, easy: 60, problem: 120, retry: 60, mock: 240 };

export interface Task {
  kind: "technique" | "problem" | "retry" | "mock";
  /** A problem's slug or a technique page's name. A mock has none. */
  name: string;
  minutes: number;
  /** For a problem that is spread over two days. */
  part?: "start" | "finish";
  isDone?: boolean;
}

export const MOCK: Task = { kind: "mock", name: "", minutes: MINUTES.mock };

export function minutesFor(problem: Problem): number {
  return problem.isEasy ? MINUTES.easy : MINUTES.problem;
}

export function totalMinutes(tasks: Task[]): number {
  return tasks.reduce((sum, task) => sum + task.minutes, 0);
}
