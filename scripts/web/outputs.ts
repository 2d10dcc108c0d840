/** How a program's output and its verdict are shown, by the checker and on a technique's page. */
import { titledText } from "./dom.ts";
import { say } from "./language.ts";

/** What takes no room or passes for a space, and what passes for a digit, a letter or a minus. */
const DECEPTIVE =
  /(?![ -~\t\n\r])[\p{C}\p{Z}\p{Mn}\p{Default_Ignorable_Code_Point}\p{Nd}\p{Pd}\u2212\uff01-\uff5e]/gu;

/** The text with each character that could be overlooked spelled out, as in `⟨U+200B⟩`. */
export function spelledOut(text: string): string {
  return text.replace(DECEPTIVE, (character) => {
    const digits = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return `⟨U+${digits.padStart(4, "0")}⟩`;
  });
}

/** A limit of the browser is not the program's fault. */
export function toneOf(verdict: string): string {
  if (verdict === "accepted" || verdict === "ok") return "good";
  return verdict === "browser_limit" ? "mixed" : "bad";
}

export function errorOutput(stderr: string): HTMLElement[] {
  // A traceback comes last, after whatever the program wrote there itself.
  return stderr ? [titledText(say("Error output", "에러 출력"), stderr.slice(-10_000))] : [];
}
