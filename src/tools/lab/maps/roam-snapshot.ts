import { TRAFFIC_REFRESHES } from '../../../navigation/engine/cost-layers.ts';
import { TICKS_PER_COST } from '../../../station/ticks.ts';
import type { TileMap } from '../../../station/tile-map.ts';
import type { RoamSnapshot } from '../lab-setup.ts';
import type { LabMap } from './lab-map.ts';

/** Traffic fades in steps of 1/TRAFFIC_REFRESHES of a tick, so in this unit both layers are whole numbers. */
const UNITS_PER_COST = TRAFFIC_REFRESHES * TICKS_PER_COST;

/** Extracts the parts of a Free roam map that change with time, for a link. */
export function snapshotOf({ shutDoors, layers }: LabMap): RoamSnapshot {
  return {
    shutDoors: [...shutDoors],
    radiation: sparse(layers.radiation!),
    traffic: sparse(layers.traffic!),
  };
}

/** The station's map with its doors, radiation and traffic replaced by those of a snapshot. */
export function withSnapshot(labMap: LabMap, station: TileMap, still: RoamSnapshot): LabMap {
  const { ground } = labMap;
  if ('edges' in ground) return labMap;
  const costs = ground.costs.slice();
  const shutDoors = still.shutDoors.filter((cell) => station.terrainOn(cell) === 'door');
  for (const cell of labMap.shutDoors) costs[cell] = station.costOf(station.tile(cell));
  for (const cell of shutDoors) costs[cell] = Infinity;
  const radiation = dense(still.radiation, costs.length);
  const traffic = dense(still.traffic, costs.length);
  return {
    ...labMap,
    ground: { ...ground, costs },
    layers: { ...labMap.layers, radiation, traffic },
    shutDoors,
    note: 'The sender’s still of the station: doors, radiation and traffic as they had them.',
  };
}

/** Gaps between cells compress far better than the cells themselves. */
function sparse(layer: ArrayLike<number>): RoamSnapshot['traffic'] {
  const entries: RoamSnapshot['traffic'] = [];
  for (let cell = 0, last = 0; cell < layer.length; cell++) {
    if (layer[cell] === 0) continue;
    entries.push([cell - last, Math.round(layer[cell] * UNITS_PER_COST)]);
    last = cell;
  }
  return entries;
}

function dense(entries: RoamSnapshot['traffic'], size: number): Float32Array {
  const layer = new Float32Array(size);
  let cell = 0;
  for (const [gap, units] of entries) layer[(cell += gap)] = units / UNITS_PER_COST;
  return layer;
}
