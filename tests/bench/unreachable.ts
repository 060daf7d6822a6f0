import { Grid, Pathfinder, type Route } from 'lost-astronaut/pathfinding';
import { figure, printTable, printText } from '../conformance/markdown.ts';
import type { Query } from '../conformance/scenarios.ts';
import { evenly } from '../conformance/statistics.ts';
import { LARGE_MAPS, load, wallIn, WEIGHTED_8, type Settings } from './maps.ts';
import { checkCost, meanAndP99, timed, timeInTurns } from './timing.ts';

export function benchUnreachable({ folder, queries }: Settings) {
  printText(`The goal of the longest scenario is walled in, on weighted 8-way ground. The first query
    for it is timed once, in ms. Then it is asked for again from ${queries} other starts: mean ms
    (p99), warm.`);
  const maps = LARGE_MAPS.map((name) => load(folder, name, WEIGHTED_8));
  const rows = (['dijkstra', 'astar', 'auto'] as const).flatMap((algorithm) => {
    const results = maps.map(({ map, scenarios }) => {
      const longest = scenarios[scenarios.length - 1];
      const { goal } = longest;
      const grid = new Grid(map);
      const finder = new Pathfinder(grid);
      wallIn(grid, goal);
      const run = ({ start }: Query) => finder.find(start, goal, { algorithm });

      const first = timed(() => run(longest));
      checkCost(first.result.cost, Infinity);
      const others = scenarios.filter(({ start }) => start !== goal);
      const [again] = timeInTurns(evenly(others, queries), [
        { run, check: (route: Route) => checkCost(route.cost, Infinity) },
      ]);
      return { first: figure(first.ms), again: meanAndP99(again) };
    });
    return [
      [`\`'${algorithm}'\`, the first time`, ...results.map(({ first }) => first)],
      [`\`'${algorithm}'\`, again`, ...results.map(({ again }) => again)],
    ];
  });
  printTable(['Query', ...LARGE_MAPS], rows);
}
