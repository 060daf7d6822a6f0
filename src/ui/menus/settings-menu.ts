import { element } from '../dom.ts';
import type { Saves } from '../saves/saves.ts';
import { PACES, type Settings } from '../settings.ts';
import { choice, note, showDialog } from './dialog.ts';
import { keptAsideSection, progressSection } from './save-sections.ts';

export function showSettings(saves: Saves): void {
  const options = element('section', {}, ...controls(saves));
  showDialog(
    { kind: 'settings', eyebrow: 'Suit controls', title: 'Settings' },
    options,
    progressSection(saves, () => options.replaceChildren(...controls(saves))),
    ...keptAsideSection(saves.locker),
  );
}

function controls(saves: Saves): HTMLElement[] {
  const change = (changed: Partial<Settings>): void => {
    saves.settings = { ...saves.settings, ...changed };
  };
  const paces = Object.keys(PACES) as Settings['pace'][];
  const reach = element('input', {
    type: 'checkbox',
    role: 'switch',
    checked: saves.settings.showReach,
    onchange: () => change({ showReach: reach.checked }),
  });
  return [
    element(
      'div',
      { className: 'setting' },
      explained('Pace', 'How fast moves play. Air is the same.'),
      choice('Pace', paces, saves.settings.pace, (pace) => change({ pace })),
    ),
    element(
      'label',
      { className: 'setting' },
      explained('Show reach', 'Outline how far your air goes.'),
      reach,
    ),
  ];
}

function explained(name: string, meaning: string): HTMLElement {
  return element('div', {}, element('b', {}, name), note(meaning));
}
