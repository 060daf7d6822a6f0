import { CHAPTERS } from '../../station/campaign.ts';
import { element, formatAir } from '../dom.ts';
import {
  firstUnwon,
  SANDBOX_STOP,
  STOPS,
  today,
  type Destination,
  type Travel,
} from './destination.ts';
import { note, section, showDialog } from './dialog.ts';
import { badge } from './icons.ts';
import './level-select.css';
import { tally, type Results } from './tally.ts';
import { tuner } from './tuner.ts';
import { capitalised, twoDigits } from './words.ts';

export function showLevelSelect(
  results: Results,
  current: Destination | undefined,
  travel: Travel,
  build: () => void,
): void {
  const card = (to: Destination, unwon = ''): HTMLElement => {
    const best = results.get(to.id);
    const isCurrent = to.id === current?.id;
    const record = best ? `${capitalised(best.medal)} · ${formatAir(best.used)} air` : unwon;
    const status = [isCurrent ? 'You are here' : '', record].filter(Boolean).join(' · ');
    return element(
      'button',
      {
        className: `card ${best?.medal ?? ''}`,
        onclick: () => travel(to),
        ariaCurrent: String(isCurrent),
        autofocus: isCurrent,
      },
      ...(to.number ? [element('span', { className: 'number' }, twoDigits(to.number))] : []),
      label(to.name, status),
      ...(to === SANDBOX_STOP ? [] : [badge(best?.medal)]),
    );
  };

  const next = firstUnwon(results);
  const chapters = CHAPTERS.map(({ name, levels }, index) => {
    const stops = STOPS.filter((stop) => levels.some(({ id }) => id === stop.id));
    const cards = stops.map((stop) =>
      card(stop, stop === next && stop.id !== current?.id ? 'Next up' : ''),
    );
    const made = section(`${index + 1} · ${name}`, ...cards);
    const won = stops.filter(({ id }) => results.has(id));
    made.style.setProperty('--won', String(won.length / stops.length));
    return made;
  });
  const won = STOPS.filter(({ id }) => results.has(id)).length;
  showDialog(
    { kind: 'levels', eyebrow: `${won} of ${STOPS.length} escaped`, title: 'Levels' },
    tally(results),
    element('div', { className: 'chapters' }, ...chapters),
    element(
      'div',
      { className: 'beyond' },
      section(
        'Off the map',
        card(today(), 'A new station every day'),
        card(SANDBOX_STOP, 'Sandbox: no air limit'),
        element(
          'button',
          { className: 'card', onclick: build },
          label('Level editor', 'Build a station, or open a file'),
        ),
      ),
      section(
        'Endless signals',
        tuner(current?.signal, travel),
        note('The same seed is the same station for everyone. Leave it empty for a random one.'),
      ),
    ),
  );
}

function label(name: string, status: string): HTMLElement {
  return element(
    'span',
    { className: 'name' },
    element('b', {}, name),
    element('small', {}, status),
  );
}
