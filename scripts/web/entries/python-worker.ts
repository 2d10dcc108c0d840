/** Runs our own Python: solvers, rules and the judge. */
import { type Kit, Python, PythonError } from "../python/embedded.ts";
import type { Reply, Request } from "../python/protocol.ts";

async function serve(): Promise<void> {
  const python = await Python.start(await receive<Kit>(), receive<WebAssembly.Module>());
  const call = python.import("solutions.browser.api", "call");

  self.onmessage = async ({ data: request }: MessageEvent<Request>) => {
    try {
      if (request.archive) await python.install(request.archive);
      python.interruptAfter(request.deadlineSeconds ?? Number.POSITIVE_INFINITY);
      reply({ json: call(request.method, request.argumentsJson) });
    } catch (error) {
      reply({ error: String(error), fatal: !(error instanceof PythonError) });
    }
  };
}

function reply(message: Reply): void {
  postMessage(message);
}

function receive<T>(): Promise<T> {
  return new Promise((resolve) => {
    self.onmessage = ({ data }) => resolve(data);
  });
}

serve().then(
  () => reply({ json: "null" }),
  (error) => reply({ error: String(error), fatal: true }),
);
