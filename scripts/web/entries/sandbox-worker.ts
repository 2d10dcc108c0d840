/** Runs the reader's program. See sandbox/protocol.ts for the messages. */
import { Python } from "../python/embedded.ts";
import { Machine } from "../sandbox/machine.ts";
import { type Bulletin, lastBulletin, type Order, type SandboxKit } from "../sandbox/protocol.ts";

async function serve(kit: SandboxKit): Promise<void> {
  const python = await Python.start(kit, WebAssembly.compile(kit.wasm));
  const machine = new Machine(python, kit.caps);

  self.onmessage = ({ data: order }: MessageEvent<Order>) => {
    if ("source" in order) return send(machine.compile(order.source));
    for (const run of order.runs) {
      const bulletin = machine.run(run);
      send(bulletin);
      if (bulletin.spent || bulletin.outcome.status !== "ok") break;
    }
  };
  send(machine.compile(""));
}

function send(bulletin: Bulletin): void {
  postMessage(bulletin);
}

self.onmessage = ({ data }: MessageEvent<SandboxKit>) =>
  serve(data).catch((error) => send(lastBulletin("runtime_error", String(error))));
