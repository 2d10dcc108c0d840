/** Runs the reader's Python. */
import { Download } from "../python/download.ts";
import { failedToStart, requireWebAssembly } from "../python/errors.ts";
import type { Asset, PythonSetup } from "../python/setup.ts";
import { Chamber } from "./chamber.ts";
import { Chambers } from "./chambers.ts";
import type { PythonKit } from "./protocol.ts";
import { dataUrl } from "./urls.ts";

export { LoadError, Stopped } from "../python/errors.ts";
export type { Outcome, Run, Status } from "./protocol.ts";

export class Sandbox extends Chambers<string> {
  constructor(setup: PythonSetup) {
    super(async () => {
      requireWebAssembly();
      return Chamber.start(await fetchKit(setup), failedToStart);
    });
  }
}

async function fetchKit({ base, runtime, sandboxWorker, harness, caps }: PythonSetup) {
  const get = (asset: Asset) => Download.of(base, asset).bytes;
  const [wasm, stdlib, archive, glueUrl, workerUrl] = await Promise.all([
    get(runtime.wasm),
    get(runtime.stdlib),
    get(harness),
    get(runtime.glue).then(dataUrl),
    get(sandboxWorker).then(dataUrl),
  ]);
  return { wasm, stdlib, archives: [archive], glueUrl, workerUrl, caps } satisfies PythonKit;
}
