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

/** The Levels menu: the campaign with its medals, the other modes, and the form for endless signals. */
export function showLevelSelect(
  results: Results,
  current: ListedLevel | undefined,
  openLevel: OpenLevel,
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
        onclick: () => openLevel(to),
        ariaCurrent: String(isCurrent),
        autofocus: isCurrent,
      },
      to.signal ? iconThumbnail('signal') : stationThumbnail(to.id),
      label(to.name, status, to.number),
      ...(to === SANDBOX_LEVEL ? [] : [badge(best?.medal)]),
    );
  };

  const next = firstUnwon(results);
  const chapters = CHAPTERS.map(({ name, levels }, index) => {
    const chapterLevels = CAMPAIGN_LEVELS.filter((level) =>
      levels.some(({ id }) => id === level.id),
    );
    const won = chapterLevels.filter(({ id }) => results.has(id)).length;
    const banner = element(
      'h3',
      {},
      skyThumbnail(THEMES[index]),
      element('small', {}, `Chapter ${index + 1} · ${won} of ${chapterLevels.length}`),
      name,
    );
    banner.style.setProperty('--won', String(won / chapterLevels.length));
    const cards = chapterLevels.map((level) =>
      card(level, level === next && level.id !== current?.id ? 'Next up' : ''),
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
        { className: 'more-modes' },
        card(todaysSignal(), 'A new puzzle every day'),
        menuCard('roam', 'Free roam', 'A living station, in real time', open.roam),
        card(SANDBOX_LEVEL, 'Practise, with no air limit'),
        menuCard('edit', 'Level editor', 'Build a station, or open a file', open.editor),
      ),
    ),
    section(
      'Endless signals',
      element(
        'div',
        { className: 'endless' },
        note('New puzzles without end. A seed is any word, and gives everyone the same station.'),
        seedForm(current?.signal, openLevel),
      ),
    ),
  );
}

/** A card that leads to another menu. */
function menuCard(iconName: Icon, name: string, status: string, onclick: () => void): HTMLElement {
  return element(
    'button',
    { className: 'card', onclick },
    iconThumbnail(iconName),
    label(name, status),
  );
}

function iconThumbnail(iconName: Icon): HTMLElement {
  return element('span', { className: 'postcard' }, icon(iconName));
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
