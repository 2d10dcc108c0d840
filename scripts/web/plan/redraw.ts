/** What has not changed is left alone, so a timer that saves in another tab takes no focus away. */
export function redraw(node: HTMLElement, ...children: (Node | string)[]): void {
  const fresh = node.cloneNode() as HTMLElement;
  fresh.append(...children);
  if (!fresh.isEqualNode(node)) node.replaceChildren(...fresh.childNodes);
}
