import { printTable } from '../conformance/markdown.ts';
import { mean } from '../conformance/statistics.ts';
import { LARGE_MAPS, type MapVariant } from './maps.ts';
import { atLeast, TARGET_COLUMNS, targetRow } from './targets.ts';
import { meanAndP99 } from './timing.ts';

/** The times that a method and A* took to answer the same query after the same edit. */
export interface TimePair {
  ms: number;
  aStarMs: number;
}

export function printAgainstAStar(
  variant: MapVariant,
  name: string,
  byMap: TimePair[][],
  target: number,
) {
  const own = byMap.map((pairs) => pairs.map(({ ms }) => ms));
  const aStar = byMap.map((pairs) => pairs.map(({ aStarMs }) => aStarMs));
  const speedUps = own.map((times, i) => mean(aStar[i]) / mean(times));
  const blanks = TARGET_COLUMNS.map(() => '');
  printTable(
    [variant.name, ...LARGE_MAPS, ...TARGET_COLUMNS],
    [
      [name, ...own.map(meanAndP99), ...blanks],
      ['A\\*', ...aStar.map(meanAndP99), ...blanks],
      targetRow('Speed-up', speedUps, atLeast(target)),
    ],
  );
}
