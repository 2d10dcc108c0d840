/** Runs the reader's Python. */
import { Python } from "../python/embedded.ts";
import { Machine } from "../sandbox/machine.ts";
import type { PythonKit } from "../sandbox/protocol.ts";
import { serve } from "../sandbox/serving.ts";

serve(async (kit: PythonKit) => {
  const machine = new Machine(await Python.start(kit, WebAssembly.compile(kit.wasm)), kit.caps);
  const { status, stderr } = machine.compile("").outcome;
  if (status !== "ok") throw stderr || status;
  return machine;
});
