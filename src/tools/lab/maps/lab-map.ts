import { TERRAIN, TERRAINS } from '../../../station/terrain.ts';
import type { ShownMap } from '../../console/console-host.ts';
import type { Edge, MapData } from './map-data.ts';

export const LAYERS = ['darkness', 'radiation', 'traffic', 'filter'] as const;

export type CostLayerName = (typeof LAYERS)[number];

/** With `terrain` off, all open ground costs 1. */
type Switches = Record<CostLayerName | 'terrain' | 'diagonals', boolean>;

/** Something to search: the station, a worked example or a failure report. */
export interface LabMap {
  /** The map with its terrain costs only, before any layer is added. */
  readonly ground: MapData;
  /** What each layer adds to a cell. A filter adds Infinity. */
  readonly layers: Partial<Record<CostLayerName, ArrayLike<number>>>;
  /** Each cell's index in TERRAINS, on a map that has terrains. */
  readonly terrain?: Uint8Array;
  readonly shutDoors: readonly number[];
  readonly deadLifts: readonly Edge[];
  /** The positions of its nodes. It is left out for the station, which the stage already shows. */
  readonly layout?: ShownMap;
  /** The nodes of a graph that stand for walls. */
  readonly wallNodes?: readonly number[];
  /** What a graph's first node is called. */
  readonly firstName?: number;
  readonly start: number;
  readonly goal: number;
  readonly note: string;
}

/**
 * Adds the enabled layers into the cell costs, so that methods which cannot take layers as options
 * see them too.
 */
export function withSwitchesApplied(labMap: LabMap, switches: Switches): MapData {
  const { ground } = labMap;
  if ('edges' in ground) return ground;
  const costs = switches.terrain
    ? ground.costs.slice()
    : ground.costs.map((cost) => (cost < Infinity ? 1 : cost));
  for (const [, extras] of layersOn(labMap, switches)) {
    for (let cell = 0; cell < costs.length; cell++) costs[cell] += extras[cell];
  }
  return { ...ground, costs, diagonals: switches.diagonals };
}

export function layersOn(
  { layers }: LabMap,
  switches: Switches,
): [CostLayerName, ArrayLike<number>][] {
  return LAYERS.flatMap((name) => (switches[name] && layers[name] ? [[name, layers[name]]] : []));
}

/** What makes a cell solid, in lower case. On a map with no terrains it is a wall. */
export function solidName(terrain: Uint8Array | undefined, cell: number): string {
  return TERRAIN[terrain ? TERRAINS[terrain[cell]] : 'wall'].name.toLowerCase();
}

export function nameOf({ ground, firstName = 0 }: LabMap, node: number): string {
  if ('edges' in ground) return `node ${node + firstName}`;
  const row = Math.floor(node / ground.width);
  const deck = ground.decks > 1 ? ` deck ${Math.floor(row / ground.height) + 1}` : '';
  return `(${node % ground.width},${row % ground.height})${deck}`;
}
