/** What one browser tab, or all of them, remember across a reload, the other language and Back. */

type Area = "sessionStorage" | "localStorage";

/** Anything may be there, so the caller checks what it gets. */
export function recall(key: string, area: Area = "sessionStorage"): unknown {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null; // blocked or damaged
  }
}

/** Whether it fitted. If not, the older value goes too, since it would be taken for this one. */
export function remember(key: string, value: unknown, area: Area = "sessionStorage"): boolean {
  try {
    window[area].removeItem(key);
    window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
