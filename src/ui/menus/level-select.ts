import { CHAPTERS } from '../../station/campaign.ts';
import { THEMES } from '../../station/theme.ts';
import { element, formatAir } from '../dom.ts';
import './chapters.css';
import {
  firstUnwon,
  SANDBOX_LEVEL,
  CAMPAIGN_LEVELS,
  todaysSignal,
  type ListedLevel,
  type OpenLevel,
} from './level-list.ts';
import { note, section, showDialog } from './dialog.ts';
import { badge, icon, type Icon } from './icons.ts';
import './level-select.css';
import { skyThumbnail, stationThumbnail } from './thumbnails.ts';
import { medalCount, type Results } from './medal-count.ts';
import { seedForm } from './seed-form.ts';
import { capitalised, twoDigits } from '../text-format.ts';

export function showLevelSelect(
  results: Results,
  current: ListedLevel | undefined,
  travel: OpenLevel,
  open: Record<'roam' | 'editor', () => void>,
): void {
  const card = (to: ListedLevel, unwon = ''): HTMLElement => {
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
      to.signal ? emblem('signal') : stationThumbnail(to.id),
      label(to.name, status, to.number),
      ...(to === SANDBOX_LEVEL ? [] : [badge(best?.medal)]),
    );
  };

  const next = firstUnwon(results);
  const chapters = CHAPTERS.map(({ name, levels }, index) => {
    const stops = CAMPAIGN_LEVELS.filter((stop) => levels.some(({ id }) => id === stop.id));
    const won = stops.filter(({ id }) => results.has(id)).length;
    const banner = element(
      'h3',
      {},
      skyThumbnail(THEMES[index]),
      element('small', {}, `Chapter ${index + 1} · ${won} of ${stops.length}`),
      name,
    );
    banner.style.setProperty('--won', String(won / stops.length));
    const cards = stops.map((stop) =>
      card(stop, stop === next && stop.id !== current?.id ? 'Next up' : ''),
    );
    return element('section', { className: THEMES[index] }, banner, ...cards);
  });
  const won = CAMPAIGN_LEVELS.filter(({ id }) => results.has(id)).length;
  showDialog(
    { kind: 'levels', eyebrow: `${won} of ${CAMPAIGN_LEVELS.length} escaped`, title: 'Levels' },
    medalCount(results),
    element('div', { className: 'chapters' }, ...chapters),
    section(
      'More to play',
      element(
        'div',
        { className: 'beyond' },
        card(todaysSignal(), 'A new puzzle every day'),
        doorway('roam', 'Free roam', 'A living station, in real time', open.roam),
        card(SANDBOX_LEVEL, 'Practise, with no air limit'),
        doorway('edit', 'Level editor', 'Build a station, or open a file', open.editor),
      ),
    ),
    section(
      'Endless signals',
      element(
        'div',
        { className: 'endless' },
        note('New puzzles without end. A seed is any word, and gives everyone the same station.'),
        seedForm(current?.signal, travel),
      ),
    ),
  );
}

/** A card that leads to another menu. */
function doorway(picture: Icon, name: string, status: string, onclick: () => void): HTMLElement {
  return element('button', { className: 'card', onclick }, emblem(picture), label(name, status));
}

function emblem(picture: Icon): HTMLElement {
  return element('span', { className: 'postcard' }, icon(picture));
}

function label(name: string, status: string, number?: number): HTMLElement {
  const count = number ? [element('span', { className: 'number' }, `${twoDigits(number)} `)] : [];
  return element(
    'span',
    { className: 'name' },
    element('b', {}, ...count, name),
    element('small', {}, status),
  );
}
