import { button } from '../dom.ts';
import type { Shortcut } from '../keys.ts';
import { icon, type Icon } from '../menus/icons.ts';

/** A button for the row of actions: a picture over its name, which stays its first child. */
export function actionButton(
  name: string,
  picture: Icon,
  action: () => void,
  shortcut: Shortcut,
): HTMLButtonElement {
  const made = button(name, action, shortcut);
  made.classList.add(picture);
  made.append(icon(picture));
  return made;
}
