import { TICKS_PER_COST } from '../station/ticks.ts';
import { parseMovingAiMap, Pathfinder, type Grid } from '../pathfinding/index.ts';
import { Simulation } from '../sim/puzzle/simulation.ts';
import { parseUnchecked } from '../station/level-format.ts';
import { TERRAIN } from '../station/terrain.ts';

/**
 * The most steps of a route that is evened out (see `evenOut`). Only a maze has a longer
 * one, and there it would double the time and the memory.
 */
const MAX_EVENED_STEPS = 100_000;

/** A level or a Moving AI map, as something to route over and to draw. */
export interface RouteMap {
  readonly grid: Grid;
  symbolOn(cell: number): string;
  isTrack(cell: number): boolean;
  /** Each cell on the way with the cost so far; none if there is no route. */
  route(start: number, goal: number): { readonly cell: number; readonly total: number }[];
}

/** A file is a level if either its text or its name looks like JSON. */
export function routeMapOf(file: string, text: string): RouteMap {
  const isLevel = text.trimStart().startsWith('{') || /\.json$/i.test(file);
  return isLevel ? fromLevel(text) : fromMovingAiMap(text);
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

function fromMovingAiMap(text: string): RouteMap {
  const grid = parseMovingAiMap(text);
  return {
    grid,
    symbolOn: (cell) => (grid.costAt(cell) < Infinity ? '.' : '#'),
    isTrack: () => false,
    route(start, goal) {
      const { nodes } = new Pathfinder(grid).find(start, goal, { algorithm: 'auto' });
      let total = 0;
      return nodes.map((cell, i) => {
        const [here, before] = [cell, nodes[i - 1] ?? cell].map((id) => grid.position(id));
        return { cell, total: (total += Math.hypot(here.x - before.x, here.y - before.y)) };
      });
    },
  };
}

function fromLevel(text: string): RouteMap {
  const { station, planner, rules, opening } = new Simulation(parseUnchecked(text));
  return {
    grid: station.gridFor(rules.powerOf(opening)),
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
