// Holds every method that walks from cell to cell to the static and the dynamic sets.
import { Grid } from 'lost-astronaut/pathfinding';
import { verifiedCost } from './movement-rules.ts';
import { percent, printTable, printText } from './markdown.ts';
import { EXACT_METHODS, hierarchical, type Method } from './methods.ts';
import {
  checkExact,
  countFailures,
  EXCESS_COLUMNS,
  excessOf,
  judgeExcesses,
} from './published-lengths.ts';
import type { Edit, Query, ScenarioSet } from './scenarios.ts';
import { byLength, evenly, mean, sum } from './statistics.ts';

const SAMPLE_SIZE = 12;
const DYNAMIC_SAMPLE_SIZE = 50;
export const MAX_HIERARCHY_EXCESS = 0.03;

export function checkGridRoutes(sets: readonly ScenarioSet[], all: boolean) {
  printText('## Routes on the grid');
  printText(`Each route must be legal step by step and sum to its cost. An exact method must give
    the published length; Hierarchy must give no less, and a route exactly where there is one. Each
    method keeps one finder through all the patches of a dynamic set.`);
  const results = sets.map((set) => {
    const queries = all ? set.queries : sampleOf(set);
    const wrong = Object.entries(EXACT_METHODS).map(([name, method]) =>
      replay(set, queries, name, method, checkExact),
    );
    const excesses: number[] = [];
    const failures = replay(set, queries, 'Hierarchy', hierarchical, (cost, query) => {
      excesses.push(excessOf(cost, query));
    });
    return { set, queries, wrong, failures, excesses };
  });

  printTable(
    ['Set', 'Kind', 'Size', 'Queries', 'Wrong answers', "Hierarchy's mean excess"],
    results.map(({ set: { name, kind, map, queries: listed }, queries, ...result }) => [
      name,
      kind,
      `${map.width}×${map.height}`,
      `${queries.length} of ${listed.length}`,
      sum(result.wrong) + result.failures,
      percent(mean(result.excesses)),
    ]),
  );
  const asked = sum(results.map(({ queries }) => queries.length));
  printTable(
    ['Exact method', 'Published lengths reproduced'],
    Object.keys(EXACT_METHODS).map((name, i) => [
      name,
      `${asked - sum(results.map(({ wrong }) => wrong[i]))} of ${asked}`,
    ]),
  );
  const excesses = results.flatMap((result) => result.excesses);
  printTable(
    ['Approximate method', ...EXCESS_COLUMNS],
    [['Hierarchy', ...judgeExcesses(excesses, MAX_HIERARCHY_EXCESS)]],
  );
}

/** Returns the number of wrong answers. */
function replay(
  set: ScenarioSet,
  queries: Query[],
  name: string,
  method: Method,
  judge: (cost: number, query: Query) => void,
) {
  const map = { ...set.map, costs: set.map.costs.slice() };
  const grid = new Grid(map);
  const solver = method(grid);
  return countFailures(name, queries, (query) => {
    if (query.edits.length > 0) solver.beforeEdits?.(query);
    for (const [cell, cost] of query.edits) grid.setCost(cell, (map.costs[cell] = cost));
    judge(verifiedCost(map, query, solver.find(query)), query);
  });
}

/** Spread evenly by length, or in a dynamic set by time. Pairs with no route get a share too. */
function sampleOf({ kind, queries }: ScenarioSet): Query[] {
  const unreachable = queries.filter(({ length }) => length === Infinity);
  const chosen = new Set([
    ...(kind === 'dynamic'
      ? evenly(queries, DYNAMIC_SAMPLE_SIZE)
      : evenly(byLength(queries), SAMPLE_SIZE)),
    ...evenly(unreachable, SAMPLE_SIZE),
  ]);
  let edits: Edit[] = [];
  return queries.flatMap((query) => {
    edits = edits.concat(query.edits);
    return chosen.has(query) ? [{ ...query, edits: edits.splice(0) }] : [];
  });
}
