/** The worker's end of a chamber. See protocol.ts for the messages. */
import { type Bulletin, lastBulletin, type Order, plainOutcome, type Run } from "./protocol.ts";

interface Performer<Source> {
  compile(source: Source): Bulletin;
  /** A compiler has none. */
  run?(run: Run): Bulletin;
}

export function serve<Kit, Source>(start: (kit: Kit) => Promise<Performer<Source>>): void {
  self.onmessage = async ({ data: kit }: MessageEvent<Kit>) => {
    try {
      const performer = await start(kit);
      self.onmessage = ({ data }) => obey(performer, data);
      send({ outcome: plainOutcome("ok"), spent: false });
    } catch (error) {
      send(lastBulletin("runtime_error", String(error)));
    }
  };
}

function obey<Source>(performer: Performer<Source>, order: Order<Source>): void {
  if ("source" in order) {
    send(performer.compile(order.source));
    return;
  }
  for (const run of order.runs) {
    const bulletin = performer.run?.(run) ?? lastBulletin("runtime_error");
    send(bulletin);
    if (bulletin.spent || bulletin.outcome.status !== "ok") break;
  }
}

function send(bulletin: Bulletin): void {
  postMessage(bulletin);
}

/** A RangeError in Chromium and WebKit, an InternalError in Firefox. */
export function isStackOverflow(error: unknown): boolean {
  return /call stack|too much recursion/i.test(String(error));
}
