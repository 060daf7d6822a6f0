import {
  DStarLite,
  Hierarchy,
  Pathfinder,
  type FindOptions,
  type Grid,
  type Route,
} from 'lost-astronaut/pathfinding';
import type { Query } from './scenarios.ts';

/** Called once for a set, so that whatever it builds lives through every edit to the grid. */
export type Method = (grid: Grid) => {
  /** Called before the edits that lead up to a query, if there are any. */
  beforeEdits?(query: Query): void;
  find(query: Query): Route;
};

function withFinder(ask: (finder: Pathfinder, query: Query) => Route, prepared = false): Method {
  return (grid) => {
    const finder = new Pathfinder(grid);
    if (prepared) finder.prepare();
    return { find: (query) => ask(finder, query) };
  };
}

const using = (algorithm: FindOptions['algorithm'], { prepared = false } = {}) =>
  withFinder((finder, { start, goal }) => finder.find(start, goal, { algorithm }), prepared);

const field = withFinder((finder, { start, goal }) => {
  const costs = finder.field(start);
  return agreeing(costs.routeTo(goal), costs.costTo(goal));
});

const fieldTo = withFinder((finder, { start, goal }) => {
  const costs = finder.fieldTo(goal);
  return agreeing(costs.routeFrom(start), costs.costFrom(start));
});

function agreeing(route: Route, cost: number): Route {
  if (route.cost !== cost) throw new Error(`the field holds ${cost}, its route ${route.cost}`);
  return route;
}

const stepped = withFinder((finder, { start, goal }) => {
  const search = finder.search(start, goal);
  for (let slice = 1; search.step(slice);) slice = (slice % 100) + 1;
  if (!search.route) throw new Error('the search ended without a result');
  return search.route;
});

/** Planning before the edits makes the answer a repair, which is what D* Lite is for. */
const dStarLite: Method = (grid) => {
  const planned: DStarLite[] = [];
  return {
    beforeEdits({ start, goal }) {
      const planner = new DStarLite(grid, goal);
      planner.routeFrom(start);
      planned.push(planner);
    },
    find: ({ start, goal }) => (planned.pop() ?? new DStarLite(grid, goal)).routeFrom(start),
  };
};

export const EXACT_METHODS: Record<string, Method> = {
  dijkstra: using('dijkstra'),
  astar: using('astar'),
  landmarks: using('landmarks', { prepared: true }),
  'jump-points': using('jump-points'),
  auto: using('auto'),
  'auto, prepared': using('auto', { prepared: true }),
  field,
  fieldTo,
  'stepped search': stepped,
  DStarLite: dStarLite,
};

export const hierarchical: Method = (grid) => {
  const hierarchy = new Hierarchy(grid);
  return { find: ({ start, goal }) => hierarchy.find(start, goal) };
};
