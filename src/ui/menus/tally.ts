import { MEDALS } from '../../sim/medal.ts';
import { element } from '../dom.ts';
import type { Result } from '../saves/format.ts';
import { STOPS } from './destination.ts';
import { badge } from './icons.ts';

export type Results = ReadonlyMap<string, Result>;

/** How many of each medal the campaign has given. */
export function tally(results: Results): HTMLElement {
  const counts = MEDALS.toReversed().map((medal) => {
    const count = STOPS.filter(({ id }) => results.get(id)?.medal === medal).length;
    return element('li', {}, badge(medal), element('b', {}, String(count)), ` ${medal}`);
  });
  return element('ul', { className: 'tally', ariaLabel: 'Medals' }, ...counts);
}
