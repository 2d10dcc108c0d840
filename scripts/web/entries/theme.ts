/** On every page: repairs to the theme, and one to the browser. */

const LONG_PASTE = 10_000; // characters

/** The theme wraps code and tables, as they come into view, in inaccessible markup. */
function mend(): void {
  // A copy button is no landmark, and a table that scrolls must be within the keyboard's reach.
  for (const node of document.querySelectorAll(".md-code__nav")) node.role = "none";
  for (const node of document.querySelectorAll<HTMLElement>(".md-typeset__scrollwrap")) {
    node.tabIndex = 0;
  }
}

// Only where the theme adds them, so that a playing replay costs nothing here.
const observer = new MutationObserver(mend);
for (const node of document.querySelectorAll(".md-typeset, .gb-statement, .highlight pre")) {
  observer.observe(node, { childList: true });
}
mend();

// It searches on key-up alone, and a long-press paste or a keyboard's suggestion brings none.
const search = document.querySelector(".md-search__input");
search?.addEventListener("input", () => search.dispatchEvent(new KeyboardEvent("keyup")));

// On a page this large, Chromium needs seconds to paste 10,000 lines, and minutes for 100,000.
addEventListener("paste", (event) => {
  const box = event.target;
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!(box instanceof HTMLTextAreaElement) || box.readOnly || text.length < LONG_PASTE) return;
  event.preventDefault();
  const change = { inputType: "insertFromPaste", bubbles: true };
  box.dispatchEvent(new InputEvent("beforeinput", change));
  box.setRangeText(text.replace(/\r\n?/g, "\n"), box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new InputEvent("input", change));
});

export {};
