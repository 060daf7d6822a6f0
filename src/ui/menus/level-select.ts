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
import { card } from './card.ts';
import { fetchLevel } from './fetch-level.ts';
import type { Icon } from './icons.ts';
import './level-select.css';
import { iconThumbnail, skyThumbnail, stationThumbnail } from './thumbnails.ts';
import { medalCount, type Results } from './medal-count.ts';
import { seedForm } from './seed-form.ts';
import { capitalised } from '../text-format.ts';

/** The Levels menu: the campaign with its medals, the other modes, and the form for endless signals. */
export function showLevelSelect(
  results: Results,
  current: ListedLevel | undefined,
  openLevel: OpenLevel,
  open: Record<'lockdown' | 'roam' | 'editor', () => void>,
): void {
  const levelCard = (to: ListedLevel, unwon = ''): HTMLElement => {
    const best = results.get(to.id);
    return card({
      picture: to.signal
        ? iconThumbnail('signal')
        : stationThumbnail(to.id, () => fetchLevel(to.id)),
      name: to.name,
      number: to.number,
      status: best ? `${capitalised(best.medal)} · ${formatAir(best.used)} air` : unwon,
      medal: to === SANDBOX_LEVEL ? undefined : (best?.medal ?? 'none'),
      isCurrent: to.id === current?.id,
      open: () => openLevel(to),
    });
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
      levelCard(
        level,
        level === next && level.id !== current?.id
          ? 'Next up'
          : level.isSideTrip
            ? 'Side trip'
            : '',
      ),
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
        menuCard('lockdown', 'Lockdown', 'Set the prices, then race', open.lockdown),
        levelCard(todaysSignal(), 'A new one every day'),
        menuCard('roam', 'Free roam', 'A living station, in real time', open.roam),
        levelCard(SANDBOX_LEVEL, 'Practise, with no air limit'),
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
function menuCard(iconName: Icon, name: string, status: string, open: () => void): HTMLElement {
  return card({ picture: iconThumbnail(iconName), name, status, open });
}
