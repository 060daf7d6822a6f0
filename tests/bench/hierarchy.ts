import { Grid, Hierarchy, Pathfinder } from 'lost-astronaut/pathfinding';
import { verifiedCost } from '../conformance/movement-rules.ts';
import { printTable, printText } from '../conformance/markdown.ts';
import { EXCESS_COLUMNS, excessOf, judgeExcesses } from '../conformance/published-lengths.ts';
import { MAX_HIERARCHY_EXCESS } from '../conformance/grid-routes.ts';
import type { Query } from '../conformance/scenarios.ts';
import type { Sketch } from '../support/maps.ts';
import { printAgainstAStar } from './against-astar.ts';
import { LARGE_MAPS, load, sampled, WEIGHTED_8, type Settings } from './maps.ts';
import { timed } from './timing.ts';

export function benchHierarchy({ folder, queries }: Settings) {
  printText(`Mean ms (p99) over ${queries} scenarios a map spread evenly by length, after one pass
    that builds the regions and warms up. Before every query a wall appears halfway along its route,
    and the rebuilding that this causes is counted. Both answers are walked step by step, and the
    excess is over the cost that A* finds.`);
  const results = LARGE_MAPS.map((name) => {
    const { map, scenarios } = load(folder, name, WEIGHTED_8);
    return editAndFind(map, sampled(map, scenarios, queries));
  });
  printAgainstAStar(WEIGHTED_8, 'Hierarchy', results, 5);
  printTable(
    ['Map', ...EXCESS_COLUMNS],
    results.map((pairs, i) => {
      const excesses = pairs.map(({ excess }) => excess);
      return [LARGE_MAPS[i], ...judgeExcesses(excesses, MAX_HIERARCHY_EXCESS)];
    }),
  );
}

function editAndFind(map: Sketch, queries: Query[]) {
  const grid = new Grid(map);
  const finder = new Pathfinder(grid);
  const hierarchy = new Hierarchy(grid);
  const halfways = queries.map(({ start, goal }) => {
    finder.find(start, goal, { algorithm: 'astar' });
    const { nodes } = hierarchy.find(start, goal);
    return nodes[nodes.length >> 1];
  });
  return queries.map((query, i) => {
    grid.setCost(halfways[i], (map.costs[halfways[i]] = Infinity));
    const rough = timed(() => hierarchy.find(query.start, query.goal));
    const exact = timed(() => finder.find(query.start, query.goal, { algorithm: 'astar' }));
    const length = verifiedCost(map, query, exact.result);
    const excess = excessOf(verifiedCost(map, query, rough.result), { ...query, length });
    return { ms: rough.ms, aStarMs: exact.ms, excess };
  });
}
