import type { Level } from '../../station/level-format.ts';
import { PALETTE } from '../../view/art/palette.ts';
import { FLAME, POD } from '../../view/art/sprites/pod.ts';
import { glow } from '../../view/art/sprites/sprite.ts';
import { suit, type Wearer } from '../../view/art/sprites/suit.ts';
import { element } from '../dom.ts';
import { portrait } from '../art-canvas.ts';
import { CAMPAIGN_LEVELS } from './level-list.ts';
import { fetchLevel } from './fetch-level.ts';
import './finale-animation.css';
import { skyCanvas, stationCanvas } from './thumbnails.ts';
import type { Results } from './medal-count.ts';

/** The pod leaves `level` for home, and the station's last three lamps go out. */
export function finaleAnimation(level: Level): HTMLElement {
  const lamps = [1, 2, 3].map(() => portrait('lamp', glow(PALETTE.power, 1), 64));
  return element(
    'div',
    { className: 'finale-animation' },
    element(
      'div',
      { className: 'view' },
      skyCanvas('home', 1600, 900),
      element('div', { className: 'dead-station' }, ...lamps, stationCanvas(level, 16)),
      element(
        'div',
        { className: 'pod' },
        portrait('flame', FLAME, 256),
        portrait('hull', POD, 384),
      ),
    ),
  );
}

/** You and the crew of `last`, joined by those of the other levels won as their files arrive. */
export function crewList(last: Level, results: Results): HTMLElement {
  const list = element('ul', { className: 'crew-list', ariaLabel: 'Going home' });
  const addPerson = (name: string, wearer: Wearer): void => {
    const figure = portrait('figure', suit(wearer, 'afloat'), 128);
    const entry = element('li', { className: wearer === 'you' ? 'you' : 'crew' }, figure, name);
    entry.style.setProperty('--place', String(list.children.length));
    list.append(entry);
  };
  addPerson('You', 'you');
  last.crew.forEach(addPerson);
  const won = CAMPAIGN_LEVELS.slice(0, -1).filter(({ id }) => results.has(id));
  void Promise.allSettled(won.map(({ id }) => fetchLevel(id))).then((levels) => {
    for (const level of levels)
      if (level.status === 'fulfilled') level.value.crew.forEach(addPerson);
  });
  return list;
}
