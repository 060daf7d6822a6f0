import { TICKS_PER_COST } from '../station/ticks.ts';
import { mapKindOf } from '../formats/maps/read-map.ts';
import { parseMovingAiMap, Pathfinder, type Grid } from '../pathfinding/index.ts';
import { stepCostsOf } from '../pathfinding/internal.ts';
import { Simulation } from '../sim/puzzle/simulation.ts';
import { parseUnchecked } from '../station/level-format.ts';
import { TERRAIN } from '../station/terrain.ts';
import { readGrid } from './read-grid.ts';

/**
 * The most steps of a route that is evened out (see `evenOut`). Only a maze has a longer
 * one, and there it would double the time and the memory.
 */
const MAX_EVENED_STEPS = 100_000;

/** A level or a map from another program, as something to route over and to draw. */
export interface RouteMap {
  readonly grid: Grid;
  /** What a cell is called that cannot be entered. */
  readonly solidName: string;
  symbolOn(cell: number): string;
  isTrack(cell: number): boolean;
  /** Each cell on the way with the cost so far; none if there is no route. */
  route(start: number, goal: number): { readonly cell: number; readonly total: number }[];
}

/** `walls` holds what was typed after each `--walls`. */
export async function routeMapOf(file: string, text: string, walls: string[]): Promise<RouteMap> {
  const kind = mapKindOf(file, text);
  if (kind !== 'level' && kind !== 'moving-ai')
    return fromGrid(await readGrid(file, kind, text, walls));
  if (walls.length > 0) throw new Error('--walls is only for a Tiled map, a CSV or a text grid');
  return kind === 'level' ? fromLevel(text) : fromGrid(parseMovingAiMap(text));
}

/** The map as text, with a route from A to B. */
export function drawRouteMap(map: RouteMap, cells: readonly number[]): string {
  const { size, width } = map.grid;
  const tiles = Array.from({ length: size }, (_, cell) => map.symbolOn(cell));
  for (const cell of cells) tiles[cell] = 'o';
  tiles[cells[0]] = 'A';
  tiles[cells[cells.length - 1]] = 'B';
  const rowAt = (y: number): string[] => tiles.slice(y * width, (y + 1) * width);
  const rows = Array.from({ length: size / width }, (_, y) => rowAt(y).join('').trimEnd());
  return rows.join('\n').trimEnd();
}

function fromGrid(grid: Grid): RouteMap {
  return {
    grid,
    solidName: 'a wall',
    symbolOn(cell) {
      const cost = grid.costAt(cell);
      if (cost === 1 || cost === Infinity) return cost === 1 ? '.' : '#';
      return cost < 1 ? '=' : Number.isInteger(cost) && cost < 10 ? String(cost) : '%';
    },
    isTrack: () => false,
    route(start, goal) {
      const { nodes } = new Pathfinder(grid).find(start, goal);
      const costs = stepCostsOf(grid, nodes);
      let total = 0;
      return nodes.map((cell, i) => ({ cell, total: (total += costs[i - 1] ?? 0) }));
    },
  };
}

function fromLevel(text: string): RouteMap {
  const { station, planner, rules, opening } = new Simulation(parseUnchecked(text));
  return {
    grid: station.gridFor(rules.powerOf(opening)),
    solidName: 'solid or a shut door',
    symbolOn: (cell) => TERRAIN[station.terrainOn(cell)].symbol,
    isTrack: (cell) => rules.hazards.isTrack(cell),
    route(start, goal) {
      const { arrives, route } = planner.plan({ ...opening, cell: start }, goal, MAX_EVENED_STEPS);
      // A wait has a route entry for each tick. It is listed as one step that goes nowhere.
      const steps = route.filter(
        ({ cell }, i) => cell !== route[i - 1]?.cell || cell !== route[i + 1]?.cell,
      );
      return arrives ? steps.map(({ cell, air }) => ({ cell, total: air / TICKS_PER_COST })) : [];
    },
  };
}
