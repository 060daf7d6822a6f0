import { button, byId, element } from '../dom.ts';
import { icon, type Icon } from './icons.ts';
import './menu-bar.css';

export function fillMenuBar(
  open: Record<'levels' | 'daily' | 'roam' | 'settings', () => void>,
): void {
  byId('menu').append(
    entry('Levels', 'levels', open.levels),
    entry('Daily signal', 'signal', open.daily),
    entry('Free roam', 'roam', open.roam),
    entry('Settings', 'settings', open.settings),
  );
}

/** A narrow screen has room only for the picture. */
function entry(name: string, picture: Icon, action: () => void): HTMLElement {
  const made = Object.assign(button(name, action), { ariaLabel: name, title: name });
  made.replaceChildren(icon(picture), element('span', {}, name));
  return made;
}
