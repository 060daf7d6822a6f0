import { MEMORY } from '../../../navigation/engine/cost-layers.ts';
import { TICKS_PER_COST } from '../../../station/ticks.ts';
import type { TileMap } from '../../../station/tile-map.ts';
import type { Still } from '../lab-setup.ts';
import type { LabMap } from './lab-map.ts';

/** Traffic fades in steps of 1/MEMORY of a tick, so in this unit both layers are whole numbers. */
const UNITS_PER_COST = MEMORY * TICKS_PER_COST;

/** What a link needs of a Free roam board: the parts that change with time. */
export function stillOf({ shutDoors, layers }: LabMap): Still {
  return {
    shutDoors: [...shutDoors],
    radiation: sparse(layers.radiation!),
    traffic: sparse(layers.traffic!),
  };
}

/** A board of the station, with another moment's doors, radiation and traffic. */
export function withStill(board: LabMap, station: TileMap, still: Still): LabMap {
  const { ground } = board;
  if ('edges' in ground) return board;
  const costs = ground.costs.slice();
  const shutDoors = still.shutDoors.filter((cell) => station.terrainOn(cell) === 'door');
  for (const cell of board.shutDoors) costs[cell] = station.costOf(station.tile(cell));
  for (const cell of shutDoors) costs[cell] = Infinity;
  const radiation = dense(still.radiation, costs.length);
  const traffic = dense(still.traffic, costs.length);
  return {
    ...board,
    ground: { ...ground, costs },
    layers: { ...board.layers, radiation, traffic },
    shutDoors,
    note: 'The sender’s still of the station: doors, radiation and traffic as they had them.',
  };
}

/** Gaps between cells compress far better than the cells themselves. */
function sparse(layer: ArrayLike<number>): Still['traffic'] {
  const entries: Still['traffic'] = [];
  for (let cell = 0, last = 0; cell < layer.length; cell++) {
    if (layer[cell] === 0) continue;
    entries.push([cell - last, Math.round(layer[cell] * UNITS_PER_COST)]);
    last = cell;
  }
  return entries;
}

function dense(entries: Still['traffic'], size: number): Float32Array {
  const layer = new Float32Array(size);
  let cell = 0;
  for (const [gap, units] of entries) layer[(cell += gap)] = units / UNITS_PER_COST;
  return layer;
}
