import { Grid, Pathfinder } from 'lost-astronaut/pathfinding';
import { verifiedCost } from '../conformance/movement-rules.ts';
import {
  exitForMissingData,
  isAnyAngle,
  nameOf,
  readScenarios,
  scenarioFiles,
  type Query,
} from '../conformance/scenarios.ts';
import { byLength, evenly } from '../conformance/statistics.ts';
import { seeded, type Sketch } from '../support/maps.ts';

export const LARGE_MAPS = ['16room_000', 'random512-10-0', 'Berlin_0_512'];
export const SIX_MAPS = ['den312d', 'den520d', 'brc202d', ...LARGE_MAPS];

export interface Settings {
  folder: string;
  /** How many scenarios of each map a section may time. */
  queries: number;
  /** Also prepare the largest generated maps, which takes minutes. */
  all: boolean;
}

/** The costs and movement rules that a public map is loaded with. */
export interface MapVariant {
  name: string;
  weighted: boolean;
  diagonals: boolean;
}

export const WEIGHTED_8 = { name: 'Weighted 8-way', weighted: true, diagonals: true };
export const WEIGHTED_4 = { name: 'Weighted 4-way', weighted: true, diagonals: false };
export const UNIFORM_8 = { name: 'Uniform 8-way', weighted: false, diagonals: true };
export const UNIFORM_4 = { name: 'Uniform 4-way', weighted: false, diagonals: false };

/** A public map in the given variant, and its scenarios that have a route, shortest first. */
export function load(folder: string, name: string, { weighted, diagonals }: MapVariant) {
  const file = scenarioFiles(folder).find((path) => nameOf(path) === name && !isAnyAngle(path));
  if (!file) exitForMissingData(`${name}.map.scen`, folder);
  const set = readScenarios(file, folder);
  const map = { ...set.map, diagonals };
  if (weighted) addCostDiscs(map);
  const scenarios = set.queries.filter(({ length }) => length > 0 && length < Infinity);
  return { map, scenarios: byLength(scenarios) };
}

/**
 * An even sample of the scenarios. The published lengths hold only for uniform 8-way maps, so
 * Dijkstra gives new ones.
 */
export function sampled(map: Sketch, scenarios: readonly Query[], count: number): Query[] {
  const finder = new Pathfinder(new Grid(map));
  return evenly(scenarios, count).map((query) => {
    const route = finder.find(query.start, query.goal);
    return { ...query, length: verifiedCost(map, query, route) };
  });
}

/** A weighted square with a wall on one cell in ten, and open ground along its border. */
export function generated(side: number): Sketch {
  const random = seeded(side);
  const costs = [];
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const inner = Math.min(x, y) > 0 && Math.max(x, y) < side - 1;
      costs.push(inner && random.next() < 0.1 ? Infinity : 1);
    }
  }
  const map = { width: side, height: side, costs, diagonals: true };
  addCostDiscs(map);
  return map;
}

/** Seeded discs of cost 0.5, 3 and 5, of radius 3 to 14, one for every 500 cells. */
function addCostDiscs({ width, height, costs }: Sketch) {
  const random = seeded(1);
  for (let left = Math.round(costs.length / 500); left > 0; left--) {
    const [midX, midY, radius] = [random.below(width), random.below(height), 3 + random.below(12)];
    const cost = random.pick([0.5, 3, 5]);
    for (let y = Math.max(0, midY - radius); y <= Math.min(height - 1, midY + radius); y++) {
      for (let x = Math.max(0, midX - radius); x <= Math.min(width - 1, midX + radius); x++) {
        const inside = (x - midX) ** 2 + (y - midY) ** 2 <= radius ** 2;
        if (inside && costs[y * width + x] < Infinity) costs[y * width + x] = cost;
      }
    }
  }
}

/** The numbers to add to a cell's ID to get its neighbours' IDs. */
export function offsetsOf({ width, diagonals }: Sketch): number[] {
  const straight = [1, width, -1, -width];
  return diagonals ? [...straight, width + 1, width - 1, -width - 1, 1 - width] : straight;
}

/** Walls up the four sides of a cell. Returns a way to undo that. */
export function wallIn(grid: Grid, cell: number) {
  const sides = [cell - 1, cell + 1, cell - grid.width, cell + grid.width];
  const before = sides.filter((id) => id >= 0 && id < grid.size).map((id) => [id, grid.costAt(id)]);
  for (const [id] of before) grid.setCost(id, Infinity);
  return () => before.forEach(([id, cost]) => grid.setCost(id, cost));
}
