/** Makes an element. Strings among its children are always text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** An element that index.html is known to hold. */
export function byId(id: string): HTMLElement {
  return document.getElementById(id)!;
}

/** Writes text only when it differs, so that it can be called on every frame. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function formatCost(cost: number): string {
  return String(Number(cost.toFixed(2)) || cost);
}
