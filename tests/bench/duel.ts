import { printTable } from '../conformance/markdown.ts';
import { mean } from '../conformance/statistics.ts';
import { LARGE_MAPS, type Ground } from './maps.ts';
import { atLeast, TARGET_COLUMNS, targetRow } from './targets.ts';
import { meanAndP99 } from './timing.ts';

/** The times that a method and A* took to answer the same query after the same edit. */
export interface Duel {
  ms: number;
  aStarMs: number;
}

export function printAgainstAStar(ground: Ground, name: string, byMap: Duel[][], target: number) {
  const own = byMap.map((duels) => duels.map(({ ms }) => ms));
  const aStar = byMap.map((duels) => duels.map(({ aStarMs }) => aStarMs));
  const speedUps = own.map((times, i) => mean(aStar[i]) / mean(times));
  const blanks = TARGET_COLUMNS.map(() => '');
  printTable(
    [ground.name, ...LARGE_MAPS, ...TARGET_COLUMNS],
    [
      [name, ...own.map(meanAndP99), ...blanks],
      ['A\\*', ...aStar.map(meanAndP99), ...blanks],
      targetRow('Speed-up', speedUps, atLeast(target)),
    ],
  );
}
