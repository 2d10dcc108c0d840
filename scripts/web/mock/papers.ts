/** A problem's parts, taken from its solve page, so that the mock's own page stays small. */
import { part } from "../dom.ts";
import { say } from "../language.ts";
import { LoadError } from "../python/errors.ts";
import { within } from "../stalls.ts";

const PATIENCE_MS = 30_000;

export interface Paper {
  problem: string;
  url: string;
  title: string;
  facts: string;
  statement: HTMLElement;
  /** The full checker, with the problem's setup in it. */
  checker: HTMLElement;
}

export function solveUrl(problem: string): string {
  return new URL(`../solve/${problem}/`, location.href).href;
}

export async function fetchPaper(problem: string): Promise<Paper> {
  const url = solveUrl(problem);
  const html = await within(PATIENCE_MS, download(url)).catch(() => undefined);
  if (!html) {
    throw new LoadError(
      say(
        "The problems did not load. Check the connection; offline, a mock needs the saved site.",
        "문제를 불러오지 못했습니다. 연결을 확인하세요. 오프라인에서는 사이트를 미리 저장해 두어야 합니다.",
      ),
    );
  }
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const node of page.querySelectorAll(".headerlink, noscript")) node.remove();
  const statement = part(page, "statement");
  statement.querySelector("h2")?.remove();
  for (const heading of statement.querySelectorAll("h3")) heading.removeAttribute("id");
  for (const table of statement.querySelectorAll("table")) table.tabIndex = 0; // it may scroll
  for (const link of page.querySelectorAll("a[href]")) {
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", url).href);
  }
  const textOf = (selector: string) => page.querySelector(selector)?.textContent ?? "";
  const checker = part(page, "checker-alone");
  return { problem, url, title: textOf("h1"), facts: textOf(".gb-limits"), statement, checker };
}

async function download(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}
