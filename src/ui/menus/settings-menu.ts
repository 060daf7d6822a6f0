import { element } from '../dom.ts';
import type { Saves } from '../saves/saves.ts';
import { MAX_VOLUME, PACES, type Settings } from '../settings.ts';
import { choice, note, showDialog } from './dialog.ts';
import { keptAsideSection, progressSection, type ImportHost } from './export-import.ts';
import './settings-menu.css';

/**
 * Shows the Settings menu. A save that was `dropped` on the page is imported, and the menu reports
 * on it.
 */
export function showSettings(saves: Saves, host: ImportHost, dropped?: File): void {
  const options = element('section', {}, ...controls(saves));
  showDialog(
    { kind: 'settings', eyebrow: 'Suit controls', title: 'Settings' },
    options,
    progressSection(saves, host, () => options.replaceChildren(...controls(saves)), dropped),
    ...keptAsideSection(saves.store),
  );
}

function controls(saves: Saves): HTMLElement[] {
  const change = (changed: Partial<Settings>): void => {
    saves.settings = { ...saves.settings, ...changed };
  };
  const toggle = (setting: 'showReach' | 'muted'): HTMLElement => {
    const input = element('input', { type: 'checkbox', role: 'switch' });
    input.checked = saves.settings[setting];
    input.onchange = (): void => change({ [setting]: input.checked });
    return input;
  };
  const slider = (setting: 'music' | 'effects'): HTMLElement => {
    const input = element('input', { type: 'range', max: String(MAX_VOLUME), step: '5' });
    input.valueAsNumber = saves.settings[setting];
    input.oninput = (): void => change({ [setting]: input.valueAsNumber });
    return input;
  };
  const paces = Object.keys(PACES) as Settings['pace'][];
  return [
    element(
      'div',
      { className: 'setting' },
      explained('Pace', 'How fast moves play. Air is the same.'),
      choice('Pace', paces, saves.settings.pace, (pace) => change({ pace })),
    ),
    labelled('Show reach', 'Hatch the floor that your air cannot reach.', toggle('showReach')),
    labelled('Music', 'Tightens as air runs low.', slider('music')),
    labelled('Effects', 'Moves, machines and crew.', slider('effects')),
    labelled('Mute', 'Nothing is told by sound alone.', toggle('muted')),
  ];
}

function labelled(name: string, meaning: string, control: HTMLElement): HTMLElement {
  return element('label', { className: 'setting' }, explained(name, meaning), control);
}

function explained(name: string, meaning: string): HTMLElement {
  return element('div', {}, element('b', {}, name), note(meaning));
}
