/** Notices that the reader has read the write-up, so that their pass can say so. */
import type { Workspace } from "../workspace.ts";

/** Somebody who has only landed here may still leave for the problem alone. */
export function noticeReading({ attempts, article }: Workspace): void {
  if (attempts.isUnderWay) attempts.markRead();
  const observer = new IntersectionObserver((entries) => {
    if (entries.some((it) => it.isIntersecting)) attempts.markRead();
  });
  for (const node of article.querySelectorAll("[data-part=spoilers] ~ *")) observer.observe(node);
}
