/** On every page of a built site: keep what was visited, and offer to save the rest. */
import { button, element } from "../dom.ts";

import { say } from "../language.ts";
import { savesData } from "../offline/connection.ts";
import { type Order, type Progress, WHOLE } from "../offline/protocol.ts";

/** Keeping waits until nothing has loaded for this long, so that it never competes. */
const QUIET_MS = 1000;
const ROOT = new URL("../../", import.meta.url);

async function send(order: Order, onProgress: (progress: Progress) => void): Promise<void> {
  const registration = await navigator.serviceWorker.register(new URL("sw.js", ROOT));
  await registration.update().catch(() => {}); // it fails offline, where the old worker will do
  const newest = registration.installing ?? registration.waiting;
  // After a deploy, only the new worker knows the new files.
  while (newest && !["activated", "redundant"].includes(newest.state)) {
    await new Promise((changed) => newest.addEventListener("statechange", changed, { once: true }));
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => onProgress(data);
  (await navigator.serviceWorker.ready).active?.postMessage(order, [port2]);
}

function keepWhatThisPageLoads(): void {
  const { search } = JSON.parse(document.getElementById("__config")?.textContent ?? "{}");
  const resources = new Set([new URL(search, location.href).href]);
  let timer: number | undefined;
  const keep = () => {
    const urls = [...resources];
    const python = urls.some((url) => url.endsWith(".wasm"));
    send({ keep: "page", page: location.href, resources: urls, python }, (progress) => {
      if ("done" in progress) document.body.dataset.kept = python ? "python" : "page";
    }).catch(() => {}); // nobody asked for this, so nobody needs to hear that it failed
  };
  const keepSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(keep, QUIET_MS);
  };
  new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) resources.add(name);
    keepSoon();
  }).observe({ type: "resource", buffered: true });
  navigator.serviceWorker.addEventListener("controllerchange", keepSoon);
}

function describe(progress: Progress): string {
  if ("failure" in progress) {
    return say(
      `Could not save (${progress.failure}). Check the connection and free space, and try again.`,
      `저장하지 못했습니다(${progress.failure}). 연결과 저장 공간을 확인하고 다시 해 보세요.`,
    );
  }
  const percent = Math.floor((10 * progress.done) / progress.total) * 10;
  return percent < 100
    ? say(`Saving: ${percent} %`, `저장하는 중: ${percent}%`)
    : say(
        "Saved. The whole site now works offline.",
        "저장했습니다. 이제 오프라인에서도 쓸 수 있습니다.",
      );
}

function offerToSave(): void {
  const status = element("span", { role: "status" });
  const show = (progress: Progress) => {
    if (status.textContent !== describe(progress)) status.textContent = describe(progress);
  };
  const save = async () => {
    show({ done: 0, total: 1 });
    if (!navigator.serviceWorker) {
      status.textContent = say(
        "Saving needs HTTPS and a browser that allows service workers.",
        "저장하려면 HTTPS 주소와 서비스 워커를 허용하는 브라우저가 필요합니다.",
      );
      return;
    }
    await send({ keep: "everything" }, show).catch((error) => show({ failure: error.message }));
  };
  const footer = document.querySelector<HTMLElement>(".md-footer-meta__inner");
  const size = `${footer?.dataset.megabytes} MB`;
  const room = element("span", { id: "gb-size" }, say(`about ${size}`, `약 ${size}`));
  const label = say("Save for offline", "오프라인용으로 저장");
  const opener = button(label, save, { "aria-describedby": room.id });
  footer?.append(element("div", { class: "gb-row gb-offline" }, status, opener, room));
  isSaved().then((saved) => saved && !status.textContent && show({ done: 1, total: 1 }));
}

async function isSaved(): Promise<boolean> {
  try {
    return (await caches.match(new URL(WHOLE, ROOT))) !== undefined;
  } catch {
    return false; // plain HTTP has no `caches`, and a private window may refuse them
  }
}

/** Chromium sends a `download` link past the service worker, so offline it would fail. */
function downloadThroughTheWorker({ target }: MouseEvent): void {
  if (!(target instanceof Element && navigator.serviceWorker?.controller)) return;
  // Browsers save what they cannot show, with or without the attribute.
  target.closest("a[href$='.pyz']")?.removeAttribute("download");
}

offerToSave();
addEventListener("click", downloadThroughTheWorker);
if (navigator.serviceWorker && !savesData) keepWhatThisPageLoads();
