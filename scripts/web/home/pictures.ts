/** A card's picture is fetched as it nears the screen. An `<img>` would lack the theme's colours. */

export function loadPicturesInView(root: HTMLElement): void {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        observer.unobserve(target);
        load(target).catch(() => {}); // offline, a card does without
      }
    },
    { rootMargin: "300px" },
  );
  for (const frame of root.querySelectorAll("[data-picture]")) observer.observe(frame);
}

async function load(frame: Element): Promise<void> {
  const response = await fetch(frame.getAttribute("data-picture") ?? "");
  if (response.ok) frame.innerHTML = await response.text();
}
