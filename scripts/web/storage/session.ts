/** What one browser tab remembers across a reload, a change of language and Back. */

/** Anything may be there, so the caller checks what it gets. */
export function recall(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null; // blocked or damaged
  }
}

/** Whether it fitted. If not, the older value goes too, since it would be taken for this one. */
export function remember(key: string, value: unknown): boolean {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
