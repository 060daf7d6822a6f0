import { button, byId, element } from '../dom.ts';
import { onKey } from '../shortcuts.ts';
import { showPhoneMenu } from './phone-menu.ts';
import { icon, type Icon } from './icons.ts';
import './menu-bar.css';

type Entry = [name: string, picture: Icon, action: () => void];

export function fillMenuBar(
  open: Record<'levels' | 'daily' | 'roam' | 'settings' | 'help', () => void>,
): void {
  // A phone has these in the briefing instead.
  const folded: Entry[] = [
    ['Daily signal', 'signal', open.daily],
    ['Free roam', 'roam', open.roam],
    ['Help', 'help', open.help],
  ];
  const entries = (): HTMLElement[] => folded.map((each) => menuEntry(...each));
  byId('menu').append(
    menuEntry('Levels', 'levels', open.levels),
    element('div', { className: 'folded' }, ...entries()),
    menuEntry('Settings', 'settings', open.settings),
    menuEntry('Costs, log and more', 'more', () => showPhoneMenu(entries())),
  );
  onKey({ key: '?' }, open.help);
}

/** Its name shows only where there is room. */
export function menuEntry(name: string, picture: Icon, action: () => void): HTMLButtonElement {
  const made = Object.assign(button(name, action), { ariaLabel: name, title: name });
  made.classList.add(picture);
  made.replaceChildren(icon(picture), element('span', {}, name));
  return made;
}
