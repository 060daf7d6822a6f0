import { MEDALS } from '../../sim/medal.ts';
import { element } from '../dom.ts';
import type { LevelResult } from '../saves/save-format.ts';
import { CAMPAIGN_LEVELS } from './level-list.ts';
import { badge } from './icons.ts';

export type Results = ReadonlyMap<string, LevelResult>;

/** How many of each medal the campaign has given. */
export function medalCount(results: Results): HTMLElement {
  const counts = MEDALS.toReversed().map((medal) => {
    const count = CAMPAIGN_LEVELS.filter(({ id }) => results.get(id)?.medal === medal).length;
    return element('li', {}, badge(medal), element('b', {}, String(count)), ` ${medal}`);
  });
  return element('ul', { className: 'medal-count', ariaLabel: 'Medals' }, ...counts);
}
