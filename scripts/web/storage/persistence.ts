import { recall, remember } from "./session.ts";

const ASKED = "gridbook:asked-to-persist";

/**
 * A browser may clear a site's storage unless it is persistent; Safari does after seven days
 * without a visit. Firefox puts the question to the reader, so it is asked once in a tab.
 */
export function askToPersist(): void {
  if (recall(ASKED) || !remember(ASKED, true)) return;
  navigator.storage?.persist?.().catch(() => {}); // plain HTTP has no `storage`
}
