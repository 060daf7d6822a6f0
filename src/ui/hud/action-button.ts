import { button, element } from '../dom.ts';
import type { Shortcut } from '../shortcuts.ts';
import { icon, type Icon } from '../menus/icons.ts';

/** A button for the row of actions: an icon or a picture over its name, which stays its first child. */
export function actionButton(
  name: string,
  picture: Icon | HTMLCanvasElement,
  action: () => void,
  shortcut: Shortcut,
): HTMLButtonElement {
  const node = button(name, action, shortcut);
  // A page translator replaces bare text with nodes of its own, and keeps an element.
  node.firstChild!.replaceWith(element('span', {}, name));
  if (typeof picture === 'string') node.classList.add(picture);
  node.append(typeof picture === 'string' ? icon(picture) : picture);
  return node;
}
