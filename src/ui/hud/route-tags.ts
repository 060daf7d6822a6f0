import type { Point } from '../../pathfinding/index.ts';
import type { Waypoint } from '../../sim/shared/walk.ts';
import type { Station } from '../../station/station.ts';
import { TICKS_PER_COST } from '../../station/ticks.ts';
import { formatAir, formatCost } from '../dom.ts';
import type { MapTag } from './map-tags.ts';

/** In ticks: the route that a doomed walker takes, and the cheapest safe one, which may be Infinity. */
export interface DoomPrices {
  readonly hazard: 'leak' | 'pulse';
  readonly price: number;
  readonly safePrice: number;
}

/** One of the crew whose route leads into radiation. */
export interface Doomed extends DoomPrices {
  /** Where they are drawn, and where they would die. */
  readonly at: Point;
  readonly end: Point;
}

/** "leak 11, safe 13": the gap is how far prices must shift. */
export function doomText(prices: DoomPrices): string {
  return doomWords(prices).join('');
}

/** A tag goes where its route ends. Several routes may end on one leak, so then each goes by its owner. */
export function doomTags(doomed: readonly Doomed[]): MapTag[] {
  return doomed.map((each) => {
    const [text, rest] = doomWords(each);
    return { at: doomed.length > 1 ? each.at : each.end, kind: 'doom', text, rest };
  });
}

/** The time left until each scrub that matters: one of a leak on a route that the crew take, or could. */
export function scrubTags(
  station: Station,
  scrubs: readonly Waypoint[],
  crewCells: readonly number[],
  clock: number,
): MapTag[] {
  return scrubs
    .filter(({ cell, tick }) => tick > clock && crewCells.includes(cell))
    .map(({ cell, tick }) => ({
      at: station.centreOf(cell),
      kind: 'janitor',
      text: `clean in ${timeUntil(tick, clock)}`,
    }));
}

export function timeUntil(tick: number, clock: number): string {
  return formatAir(Math.ceil(tick - clock));
}

function doomWords({ hazard, price, safePrice }: DoomPrices): [string, string] {
  const cost = (ticks: number): string => formatCost(ticks / TICKS_PER_COST);
  return [
    `${hazard} ${cost(price)}, `,
    safePrice < Infinity ? `safe ${cost(safePrice)}` : 'no way round',
  ];
}
