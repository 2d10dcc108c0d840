/** Pages come from the network when there is one; what they refer to is named by its content. */
import type { Order, Progress } from "../offline/protocol.ts";
import { type Manifest, Shelf } from "../offline/shelf.ts";
import { within } from "../stalls.ts";

// TypeScript cannot have the DOM's types and a service worker's in one project.
interface WorkerEvent {
  request: Request;
  data: Order;
  ports: MessagePort[];
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
declare const MANIFEST: Manifest;

const NAMED_BY_CONTENT = /^assets\/(gridbook|javascripts|stylesheets)\//;
/** How long the server may take over a file of which there is a copy. */
const PATIENCE_MS = 3000;
const NOT_SAVED =
  "You are offline, and this page was not saved.\n오프라인 상태이고, 이 페이지는 저장되어 있지 않습니다.";

const { scope } = self.registration;
const shelf = new Shelf(scope, MANIFEST);

/** A reader who saved the whole site keeps the old deploy until the new one is whole too. */
async function install(): Promise<void> {
  if (await shelf.holdsEverything()) await shelf.keepEverything();
  await self.skipWaiting();
}

async function answer(event: WorkerEvent): Promise<Response> {
  const { request } = event;
  const name = shelf.nameOf(request.url);
  const kept = await keptCopy(name);
  if (!kept && MANIFEST.optional.includes(name)) {
    const response = await fetch(request);
    // Without room for it, the page still gets its copy.
    event.waitUntil(shelf.keepPassing(name, response.clone()).catch(() => {}));
    return response;
  }
  if (NAMED_BY_CONTENT.test(name)) return kept ?? fetch(request);
  const asking = fetch(request, { cache: "no-cache" });
  const arriving = kept ? within(PATIENCE_MS, asking.then(whole)) : asking;
  const fresh = await arriving.catch(() => undefined);
  if (fresh && fresh.status < 500) return fresh;
  const headers = { "Content-Type": "text/plain; charset=utf-8" };
  return kept ?? fresh ?? new Response(NOT_SAVED, { status: 503, headers });
}

/** For a page's address without its last slash, the redirect that a server would give. */
async function keptCopy(name: string): Promise<Response | undefined> {
  const find = (wanted: string) => shelf.find(wanted).catch(() => undefined);
  return (await find(name)) ?? ((await find(`${name}/`)) && Response.redirect(`${scope}${name}/`));
}

/** A server can fall silent halfway through a page, too. */
async function whole(response: Response): Promise<Response> {
  await response.clone().arrayBuffer();
  return response;
}

async function obey(order: Order, report: (progress: Progress) => void): Promise<void> {
  try {
    if (order.keep === "everything") {
      await shelf.keepEverything((done, total) => done < total && report({ done, total }));
    } else {
      const resources = order.resources.map((url) => shelf.nameOf(url));
      await shelf.keep([...resources, ...(order.python ? MANIFEST.python : [])]);
      await shelf.keep([shelf.nameOf(order.page)]);
    }
    report({ done: 1, total: 1 });
  } catch (error) {
    report({ failure: error instanceof Error ? error.message : String(error) });
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), shelf.discardOld()]));
});
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event));
});
self.addEventListener("message", (event) => {
  event.waitUntil(obey(event.data, (progress) => event.ports[0]?.postMessage(progress)));
});
