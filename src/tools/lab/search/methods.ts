import { Grid, type Graph } from '../../../pathfinding/index.ts';
import { isBlind, whyNoJumps } from '../../../pathfinding/internal.ts';

/** The methods that `Pathfinder.search` can run one step at a time. */
export const STEPPABLE_METHODS = [
  'dijkstra',
  'astar',
  'landmarks',
  'jump-points',
  'breadth-first',
  'depth-first',
] as const;

export const METHODS = [...STEPPABLE_METHODS, 'd-star-lite', 'hierarchy', 'mesh'] as const;

export type SteppableMethod = (typeof STEPPABLE_METHODS)[number];
export type MethodName = (typeof METHODS)[number];

export const METHOD_DESCRIPTIONS: Record<MethodName, readonly [title: string, summary: string]> = {
  dijkstra: ['Dijkstra', 'Settles the cheapest open node, so it spreads evenly by cost.'],
  astar: ['A*', 'Adds an estimate of the cost to go, so it leans toward the goal.'],
  landmarks: ['Landmarks', 'A* with a sharper estimate, from distances surveyed beforehand.'],
  'jump-points': ['Jump points', 'A* that stops only where a cheapest route may have to turn.'],
  'breadth-first': ['Breadth-first', 'Takes the oldest open node: fewest steps, blind to cost.'],
  'depth-first': ['Depth-first', 'Takes the newest open node: some route, seldom a good one.'],
  'd-star-lite': ['D* Lite', 'Searches back from the goal, so that it can repair after an edit.'],
  hierarchy: [
    'Hierarchy',
    'Goes by gates (diamonds) between regions (dashed), then searches a corridor along them.',
  ],
  mesh: [
    'Nav mesh',
    'Picks polygons (shaded), then funnels a line through their portals (dotted). At any angle and with no width, it can beat the grid. In Fly the astronaut takes the cells along that line, and pays for those.',
  ],
};

/** Why a method cannot answer a query on this map, or undefined if it can. */
export function whyUnsupported(
  method: MethodName,
  map: Grid | Graph,
  turnPenalty: number,
): string | undefined {
  if (method === 'dijkstra' || method === 'astar') return undefined;
  if (isBlind(method)) return turnPenalty ? 'Blind to cost, so it cannot weigh turns' : undefined;
  if (!(map instanceof Grid)) return 'Needs a grid, and this is a graph';
  if (method === 'landmarks') return undefined;
  if (turnPenalty) return 'Keeps no heading, so it cannot weigh turns';
  if (method === 'jump-points') {
    const requirement = whyNoJumps(map);
    return requirement && `Needs ${requirement}`;
  }
  if (method !== 'mesh') return undefined;
  if (!map.diagonals) return 'Goes at any angle, so it needs diagonals';
  return map.oneWayCells.size > 0 ? 'A polygon cannot be one-way, and fans are' : undefined;
}
