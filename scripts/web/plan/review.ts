/** Looking back: the mistakes that recur, the problems to retry, and the record of passes. */
import { element, part } from "../dom.ts";
import { say } from "../language.ts";
import { BADGES, describePass, HELP_NAMES } from "../storage/progress.ts";
import type { Store } from "../storage/work.ts";
import type { Course } from "./course.ts";
import type { History } from "./history.ts";
import { link, problemLink, retryLink } from "./links.ts";
import { redraw } from "./redraw.ts";
import { type Retry, retriesOf } from "./retries.ts";
import type { Plan } from "./schedule.ts";
import { dateText, daysText, problemsText } from "./words.ts";

export function showMistakes(root: HTMLElement, course: Course, history: History): void {
  const stumbles = Object.entries(history.stumbles).flatMap(([slug, list]) =>
    list.map((stumble) => ({ slug, ...stumble })),
  );
  const tallies = Object.entries(course.mistakes)
    .map(([name, kind]) => {
      const made = stumbles.filter((it) => it.kind === name);
      const distinct = (key: "slug" | "on") => new Set(made.map((it) => it[key])).size;
      return { kind, problems: distinct("slug"), days: distinct("on") };
    })
    .filter(({ problems }) => problems)
    .sort((one, other) => other.problems - one.problems || other.days - one.days);
  const items = tallies.map(({ kind, problems, days }) => {
    const page = link(kind.url, course.techniques[kind.technique] ?? kind.technique);
    return item(
      element("strong", {}, kind.title),
      aside(`${problemsText(problems)} · ${daysText(days)}`),
      element("p", {}, kind.advice),
      element("p", {}, say("The page that helps: ", "도움이 되는 페이지: "), page),
    );
  });
  redraw(part(root, "mistakes"), ...items);
}

export function showRetries(root: HTMLElement, course: Course, history: History, plan?: Plan) {
  const items = retriesOf(course, history).map((retry) =>
    item(retryLink(course, retry.slug), aside(`${HELP_NAMES[retry.help]} · ${when(retry, plan)}`)),
  );
  redraw(part(root, "retries"), ...items);
}

function when({ slug, due }: Retry, plan: Plan | undefined): string {
  if (!due)
    return say("retried three times, and no longer planned", "세 번 다시 풀어 계획에서는 뺌");
  const day = plan?.days.find(({ tasks }) =>
    tasks.some(({ kind, name, isDone }) => kind === "retry" && name === slug && !isDone),
  );
  const date = dateText(day?.on ?? due);
  if (day) return say(`planned for ${date}`, `${date} 예정`);
  return say(`due from ${date}`, `${date}부터 다시 풀기`);
}

/** Every problem that is passed or has a note, the latest pass first. */
export function showRecord(root: HTMLElement, course: Course, store: Store): void {
  const entries = course.problems.map(({ slug }) => {
    const progress = store.get(slug, "progress");
    const passes = (progress === "passed" && store.get(slug, "passes")) || [];
    return { slug, progress, passes, note: store.get(slug, "note")?.trim() };
  });
  const lastDay = ({ passes }: (typeof entries)[number]) => passes.at(-1)?.on ?? "";
  const items = entries
    .filter(({ progress, note }) => progress === "passed" || note)
    .sort((one, other) => lastDay(other).localeCompare(lastDay(one)))
    .map(({ slug, progress, passes, note }) => {
      const lines = passes.map(describePass).reverse();
      if (progress && !passes.length) lines.push(BADGES[progress]);
      const notes = note ? [element("p", { class: "gb-plan-note" }, note)] : [];
      return item(problemLink(course, slug), ...lines.map(aside), ...notes);
    });
  redraw(part(root, "record"), ...items);
  const passed = entries.filter(({ progress }) => progress === "passed").length;
  part(root, "tally").textContent = say(
    `Passed: ${passed} of ${entries.length}.`,
    `${entries.length}문제 중 ${passed}문제 통과`,
  );
}

function item(...content: HTMLElement[]): HTMLElement {
  return element("li", {}, ...content);
}

function aside(text: string): HTMLElement {
  return element("p", { class: "gb-aside" }, text);
}
