import { button, element } from '../dom.ts';
import type { Shortcut } from '../shortcuts.ts';
import { icon, type Icon } from '../menus/icons.ts';

/** A button for the row of actions: a picture over its name, which stays its first child. */
export function actionButton(
  name: string,
  picture: Icon,
  action: () => void,
  shortcut: Shortcut,
): HTMLButtonElement {
  const made = button(name, action, shortcut);
  // A page translator replaces bare text with nodes of its own, and keeps an element.
  made.firstChild!.replaceWith(element('span', {}, name));
  made.classList.add(picture);
  made.append(icon(picture));
  return made;
}
