import type { Medal } from '../../sim/medal.ts';
import { element, formatAir } from '../dom.ts';
import { capitalised } from '../text-format.ts';
import { badge } from './icons.ts';
import './scorecard.css';

/** How a level or a board was won. */
export interface Score {
  readonly medal: Medal | undefined;
  /** Three figures in ticks, of which the first is the player's own. */
  readonly figures: readonly (readonly [name: string, ticks: number | undefined])[];
  readonly gauge?: MedalGauge;
  readonly verdict: string;
}

interface MedalGauge {
  readonly gold: string;
  readonly silver: string;
  /** From 0 to 3, where gold's band is the first third. Each gets a third, or gold would be a sliver. */
  readonly needle: number;
  /** Puts gold on the right, so that the figures still grow from left to right. */
  readonly isMoreBetter?: boolean;
}

/** The medal, and the figures that earned it. */
export function scorecard({ medal, figures, gauge, verdict }: Score): HTMLElement {
  return element(
    'div',
    { className: `scorecard ${medal ?? 'none'}` },
    element('p', { className: 'award' }, badge(medal), medal ? capitalised(medal) : 'No medal'),
    element('dl', {}, ...figures.map(([name, ticks]) => figure(name, ticks))),
    ...(gauge ? [bands(gauge)] : []),
    element('p', { className: 'verdict' }, verdict),
  );
}

function figure(name: string, ticks: number | undefined): HTMLElement {
  const value = ticks === undefined ? '–' : formatAir(ticks);
  return element(
    'div',
    {},
    element('dt', { className: 'caption' }, name),
    element('dd', {}, value),
  );
}

/** The three medals' bands, with a needle. The words beside it say the same. */
function bands({ gold, silver, needle, isMoreBetter }: MedalGauge): HTMLElement {
  const pointer = element('i');
  pointer.style.left = `${((isMoreBetter ? 3 - needle : needle) / 3) * 100}%`;
  const spans = [
    element('span', { className: 'gold' }, `Gold ${gold}`),
    element('span', { className: 'silver' }, `Silver ${silver}`),
    element('span', { className: 'bronze' }, 'Bronze'),
  ];
  return element(
    'div',
    { className: 'gauge', ariaHidden: 'true' },
    ...(isMoreBetter ? spans.reverse() : spans),
    pointer,
  );
}
