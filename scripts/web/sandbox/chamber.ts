/**
 * One worker, walled in. Its frame has an origin of its own, which keeps it from the page and its
 * storage, and a content security policy, which keeps it from the network.
 */
import { element } from "../dom.ts";
import {
  type Bulletin,
  type ChamberKit,
  lastBulletin,
  type Order,
  type Outcome,
  type Run,
  readBulletin,
} from "./protocol.ts";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data: kit, ports: [page] }) => {
    if (source !== parent) return;
    const worker = new Worker(kit.workerUrl, { type: "module" });
    worker.onmessage = ({ data }) => page.postMessage(data);
    worker.onerror = (event) => (event.preventDefault(), page.postMessage(null));
    page.onmessage = ({ data }) => worker.postMessage(data);
    worker.postMessage(kit, Object.values(kit).filter((it) => it instanceof ArrayBuffer));
  };
</script>`;

const BOOT_SECONDS = 120;
const COMPILE_SECONDS = 20;
const GRACE_SECONDS = 1; // for the worker to end a late run by itself, which keeps its output
// A timer that falls due while the page is busy must not overtake a report that came in time.
const LAST_LOOK_MS = 50;

export class Chamber<Source> {
  /** Whether the worker is unfit to run anything more. */
  spent = false;
  #compiled: Source | undefined;
  #frame = element("iframe", { sandbox: "allow-scripts", srcdoc: FRAME, hidden: true });
  #port: MessagePort;
  #unread: Bulletin[] = [];
  #reportsDue = 1;
  #onReport = () => {};

  static async start<Source>(
    kit: ChamberKit,
    failure: (reason: string) => Error,
  ): Promise<Chamber<Source>> {
    const chamber = new Chamber<Source>(kit);
    const { status, stderr } = (await chamber.#receive(BOOT_SECONDS)).outcome;
    if (status === "ok") return chamber;
    chamber.destroy();
    throw failure(stderr || status);
  }

  private constructor(kit: ChamberKit) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => {
      // One report too many was forged by the program, and a flood of them would freeze the page.
      if (this.#reportsDue-- > 0) this.#unread.push(readBulletin(data, kit.caps));
      else this.destroy();
      this.#onReport();
    };
    this.#frame.onload = () => this.#frame.contentWindow?.postMessage(kit, "*", [port2]);
    document.body.append(this.#frame);
  }

  compile(source: Source, seconds: number): Promise<Bulletin> {
    this.#send({ source });
    return this.#receive(seconds);
  }

  /** Ends early after a run that fails or leaves the worker spent. */
  async run(source: Source, runs: Run[]): Promise<Outcome[]> {
    if (this.spent) return [];
    if (this.#compiled !== source) {
      const { outcome } = await this.compile(source, COMPILE_SECONDS);
      this.#compiled = outcome.status === "ok" ? source : undefined;
      if (outcome.status !== "ok") return [outcome];
    }

    this.#send({ runs });
    const outcomes: Outcome[] = [];
    for (const { seconds } of runs) {
      const { outcome } = await this.#receive(seconds + GRACE_SECONDS);
      outcomes.push(outcome);
      if (outcome.status !== "ok" || this.spent) break;
    }
    return outcomes;
  }

  /** The worker dies with its frame. */
  destroy(): void {
    this.spent = true;
    this.#port.close();
    this.#frame.remove();
  }

  #send(order: Order<Source>): void {
    this.#unread = [];
    this.#reportsDue = "runs" in order ? order.runs.length : 1;
    this.#port.postMessage(order);
  }

  /** The next report, or a time-out by the page's own clock. */
  async #receive(seconds: number): Promise<Bulletin> {
    for (const milliseconds of [seconds * 1000, LAST_LOOK_MS]) {
      if (this.#unread.length) break;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, milliseconds);
        this.#onReport = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    const bulletin = this.#unread.shift() ?? lastBulletin("time_limit", "", seconds);
    this.spent ||= bulletin.spent;
    return bulletin;
  }
}
