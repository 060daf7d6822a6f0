import { button, byId, element } from '../dom.ts';
import { onKey } from '../shortcuts.ts';
import { showPhoneMenu } from './phone-menu.ts';
import { icon, type Icon } from './icons.ts';
import './menu-bar.css';

type Entry = [name: string, iconName: Icon, action: () => void];

/** Adds the buttons of the menu bar, and the key for Help. */
export function fillMenuBar(
  open: Record<'levels' | 'daily' | 'roam' | 'settings' | 'help', () => void>,
): void {
  // A phone has these in the phone menu instead.
  const folded: Entry[] = [
    ['Daily Lockdown', 'lockdown', open.daily],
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

/** A button for the menu bar. Its name shows beside the icon only where there is room. */
export function menuEntry(name: string, iconName: Icon, action: () => void): HTMLButtonElement {
  const node = Object.assign(button(name, action), { ariaLabel: name, title: name });
  node.classList.add(iconName);
  node.replaceChildren(icon(iconName), element('span', {}, name));
  return node;
}
