/** A task as a line of the plan. No line says which technique a problem needs. */
import { element } from "../dom.ts";
import { say } from "../language.ts";
import { type Course, MINUTES, type Task } from "./course.ts";
import type { History } from "./history.ts";
import { link, problemLink, retryLink } from "./links.ts";
import { durationText } from "./words.ts";

export interface Context {
  course: Course;
  history: History;
  hours: number;
  kept: string[];
  onTick(task: Task, isDone: boolean): void;
}

const KIND_NAMES: Record<Task["kind"], string> = {
  technique: say("Read", "읽기"),
  problem: say("Solve", "풀기"),
  retry: say("Retry", "다시 풀기"),
  mock: say("Mock", "모의고사"),
};

export function taskList(tasks: Task[], context: Context, isToday: boolean): HTMLElement {
  const lines = tasks.map((task) => taskLine(task, context, isToday));
  return element("ul", { class: "gb-tasks" }, ...lines);
}

function taskLine(task: Task, context: Context, isToday: boolean): HTMLElement {
  const title = taskLink(task, context.course);
  const isBegunToday = isToday && task.part === "start" && !context.history.passes[task.name];
  const mark =
    task.kind === "technique" || isBegunToday
      ? checkbox(task, `${title.textContent}`, context)
      : element("span", { class: "gb-task-mark", "aria-hidden": "true" });
  const remark = task.isDone ? "" : remarkOn(task, context, isToday);
  const time = task.isDone ? say("Done", "완료") : durationText(task.minutes);
  return element(
    "li",
    { class: "gb-task", "data-kind": task.kind, "data-done": task.isDone ?? false },
    mark,
    element("span", { class: "gb-task-kind" }, KIND_NAMES[task.kind]),
    element(
      "span",
      { class: "gb-task-text" },
      title,
      element("span", { class: "gb-aside" }, remark),
    ),
    element("span", { class: "gb-task-time" }, time),
  );
}

export function taskLink({ kind, name }: Task, course: Course): HTMLElement {
  if (kind === "technique") return link(`techniques/${name}/`, course.techniques[name] ?? name);
  if (kind === "mock")
    return link("mock/", say("Two problems in four hours", "4시간 동안 두 문제"));
  return kind === "retry" ? retryLink(course, name) : problemLink(course, name);
}

function checkbox(task: Task, title: string, { onTick }: Context): HTMLElement {
  const box = element("input", {
    type: "checkbox",
    id: `gb-tick-${task.kind}-${task.name}`,
    checked: task.isDone ?? false,
    "aria-label":
      task.kind === "technique"
        ? say(`I have read: ${title}`, `읽음: ${title}`)
        : say(`I have done today's part: ${title}`, `오늘 분량을 마침: ${title}`),
  });
  box.addEventListener("change", () => onTick(task, box.checked));
  return box;
}

function remarkOn({ kind, name, part }: Task, context: Context, isToday: boolean): string {
  if (kind === "mock") return mockRemark(context);
  if (kind === "retry") return say("From scratch, with no help", "처음부터, 도움 없이");
  if (part === "finish") return say("Part 2 of 2", "이어서 마무리");
  if (part === "start" && isToday) {
    return say(
      "Part 1 of 2: tick it off when you stop, and finish tomorrow",
      "오늘은 시작만: 멈출 때 체크하고 내일 마무리하세요",
    );
  }
  if (part === "start") return say("Part 1 of 2", "이틀 중 첫날");
  if (kind === "technique") return "";
  return context.course.problems.find(({ slug }) => slug === name)?.sitting ?? "";
}

function mockRemark({ course, history, hours, kept }: Context): string {
  if (history.mocks.some(({ isOver }) => !isOver)) {
    return say("Your mock is running.", "모의고사가 진행 중입니다.");
  }
  const sitting = course.sittings.find((it) => it.problems.every((slug) => kept.includes(slug)));
  const sentences = [
    sitting &&
      say(
        `Choose the sitting of ${sitting.name}: the plan leaves it unseen.`,
        `${sitting.name} 회차를 고르세요. 이 회차는 계획에서 빼 두었습니다.`,
      ),
    !sitting &&
      kept.length &&
      say("The plan leaves two problems unseen for it.", "안 본 문제 두 개를 남겨 두었습니다."),
    !kept.length &&
      say(
        "No two problems are left unseen: choose the sitting that you remember least.",
        "안 본 문제가 두 개가 안 됩니다. 기억이 가장 흐릿한 회차를 고르세요.",
      ),
    hours * 60 < MINUTES.mock &&
      say(
        "It is longer than your usual day, so set the time aside.",
        "평소 공부 시간보다 기니 미리 시간을 비워 두세요.",
      ),
  ];
  return sentences.filter(Boolean).join(" ");
}
