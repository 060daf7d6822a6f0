import { TICKS_PER_COST } from '../station/ticks.ts';
import { onKey, type Shortcut } from './shortcuts.ts';

/** Makes an element. Strings among its children are always text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function button(name: string, action: () => void, shortcut?: Shortcut): HTMLButtonElement {
  const node = element('button', { className: 'button', onclick: action }, name);
  // A mouse click must not take the focus, or Space would press this button again.
  node.onmousedown = (event): void => event.preventDefault();
  if (!shortcut) return node;
  onKey(shortcut, action);
  return withKey(node, shortcut.key);
}

/** Shows on a button the key that does the same. */
export function withKey(node: HTMLButtonElement, key: string): HTMLButtonElement {
  node.ariaKeyShortcuts = key;
  node.append(element('kbd', { ariaHidden: 'true', translate: false }, key));
  return node;
}

/** An element that index.html is known to hold. */
export function byId(id: string): HTMLElement {
  return document.getElementById(id)!;
}

const writtenText = new WeakMap<Node, string>();

/**
 * Writes text only when it has changed, so that it can be called on every frame. It compares with what
 * it last wrote and not with the page, where a browser's translation may have replaced the words.
 * So an element whose text is set here must not have it set in any other way.
 */
export function setText(target: Node, text: string): void {
  if (writtenText.get(target) === text) return;
  writtenText.set(target, text);
  // Changing a text node's words costs the browser much less restyling than replacing the node.
  const { firstChild, lastChild } = target;
  const holder = firstChild === lastChild && firstChild instanceof Text ? firstChild : target;
  holder.textContent = text;
}

/** Writing an attribute makes the browser restyle, even if the value is the same. */
export function setState(
  button: HTMLElement,
  name: 'ariaPressed' | 'ariaDisabled',
  isOn: boolean,
): void {
  if (button[name] !== String(isOn)) button[name] = String(isOn);
}

export function formatCost(cost: number): string {
  return String(Number(cost.toFixed(2)) || cost);
}

/** Ticks as units of air. One decimal is exact. */
export function formatAir(ticks: number): string {
  return (ticks / TICKS_PER_COST).toFixed(1);
}
