/** Links from `plan/` to the other pages of its language. */
import { element } from "../dom.ts";
import type { Course } from "./course.ts";

export function link(path: string, text: string): HTMLElement {
  return element("a", { href: `../${path}` }, text);
}

export function problemLink(course: Course, slug: string, anchor = ""): HTMLElement {
  const title = course.problems.find((it) => it.slug === slug)?.title ?? slug;
  return link(`solve/${slug}/${anchor}`, title);
}

export function retryLink(course: Course, slug: string): HTMLElement {
  return problemLink(course, slug, "#retry");
}
