import { AIR_PER_DOSE } from '../../../sim/shared/hazards.ts';
import { TICKS_PER_COST } from '../../../station/ticks.ts';
import type { Grid } from '../../../pathfinding/index.ts';
import {
  DARKNESS,
  EARLY,
  LATE,
  PLATE_COST,
  RIDE_COST,
  TERRAIN,
  TERRAINS,
} from '../../../station/terrain.ts';
import type { TileMap } from '../../../station/tile-map.ts';
import type { ConsoleHost } from '../../console/console-host.ts';
import type { LabMap } from './lab-map.ts';
import type { Edge, GridData } from './map-data.ts';

const LEVEL_NOTE =
  'The lab leaves out time: debris is ignored, radiation costs only on the way in, and a pulse costs its average.';
const ROAM_NOTE = 'A still of the station: doors, radiation and traffic as they were when taken.';

const [DOOR, LIFT, TUBE] = (['door', 'lift', 'tube'] as const).map((kind) =>
  TERRAINS.indexOf(kind),
);

type Place = Pick<ConsoleHost, 'station' | 'liveLayers'>;

/** A snapshot of the station, with its costs separated into terrain and layers. */
export function stationMap(place: Place, grid: Grid, start: number, goal: number): LabMap {
  const { station } = place;
  const { width, height, decks } = grid;
  const costs = new Float64Array(grid.costs);
  const filter = new Float32Array(grid.size);
  const shutDoors: number[] = [];
  const deadLifts: Edge[] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    const kind = station.terrain[cell];
    if (kind === TUBE) filter[cell] = Infinity;
    if (kind === DOOR && costs[cell] === Infinity) shutDoors.push(cell);
    if (kind !== LIFT) continue;
    const below = cell + width * height;
    const isLinked = grid.links.at(cell).some(({ farEnd }) => farEnd === below);
    if (station.terrain[below] === LIFT && !isLinked) deadLifts.push([cell, below, RIDE_COST.lift]);
  }
  const fans: GridData['fans'] = [...grid.oneWayCells.keys()]
    .sort((a, b) => a - b)
    .map((cell) => [cell, TERRAIN[station.terrainOn(cell)].heading!]);
  const links = [...grid.links.byEnd].flatMap(([cell, ends]) =>
    ends
      .filter(({ farEnd }) => farEnd > cell)
      .map(({ farEnd, cost }): Edge => [cell, farEnd, cost]),
  );
  const live = place.liveLayers?.();
  const layers = live
    ? { radiation: inCosts(live.radiation), traffic: inCosts(live.traffic) }
    : extractLayers(station, costs);
  return {
    ground: { width, height, decks, diagonals: true, costs, fans, links },
    layers: { ...layers, filter },
    terrain: station.terrain.slice(),
    shutDoors,
    deadLifts,
    start,
    goal,
    note: live ? ROAM_NOTE : LEVEL_NOTE,
  };
}

function inCosts(ticks: Float32Array): Float32Array {
  for (let cell = 0; cell < ticks.length; cell++) ticks[cell] /= TICKS_PER_COST;
  return ticks;
}

/** Returns the darkness and radiation layers, and leaves only the terrain's cost in `costs`. */
function extractLayers(station: TileMap, costs: Float64Array): LabMap['layers'] {
  const darkness = new Float64Array(costs.length);
  const radiation = new Float64Array(costs.length);
  costs.forEach((cost, cell) => {
    if (cost === Infinity) return;
    const { hot } = TERRAIN[station.terrainOn(cell)];
    // A tile that costs more than its terrain is dark, or has a drag plate on it, or both.
    const isLit = cost === station.costOf(station.tile(cell)) || cost === PLATE_COST;
    if (!isLit) costs[cell] /= DARKNESS;
    darkness[cell] = cost - costs[cell];
    if (hot) radiation[cell] = AIR_PER_DOSE * cost * (hot === (EARLY | LATE) ? 1 : 0.5);
  });
  return { darkness, radiation };
}
