import { TERRAIN, type Terrain } from '../station/terrain.ts';
import { Pathfinder } from '../pathfinding/index.ts';
import type { Rules } from './rules.ts';
import type { State } from './state.ts';

const OUTSIDE = 'That is outside the hull';

const SOLID: Partial<Record<Terrain, string>> = {
  space: 'That is open space',
  wall: 'That is a wall',
  solar: OUTSIDE,
  truss: OUTSIDE,
};

/** Why nobody can stand on a terrain, if nobody can. */
export function whySolid(terrain: Terrain): string | undefined {
  if (TERRAIN[terrain].cost < Infinity) return undefined;
  return SOLID[terrain] ?? 'Something solid is in the way';
}

/** Why the astronaut cannot go to a cell, in the player's words. */
export function whyUnreachable(rules: Rules, from: State, goal: number): string {
  const { station, hazards } = rules;
  const { wiring } = station;
  const solid = whySolid(station.terrainOn(goal));
  if (solid) return solid;
  if (hazards.isTrack(goal)) return 'Nobody stops on a debris track';

  const power = rules.powerOf(from);
  if (new Pathfinder(station.gridFor(power)).find(from.cell, goal).status === 'found') {
    return 'No gap in the debris is long enough';
  }
  const { nodes } = new Pathfinder(station.gridWithoutFans(power)).find(from.cell, goal);
  if (nodes.length > 0) return 'The fans blow against you';
  const powered = new Pathfinder(station.gridWithoutFans(wiring.sockets)).find(from.cell, goal);
  if (powered.status !== 'found')
    return `${wiring.roomAt(goal)?.name ?? 'That place'} is sealed off`;
  const isShut = (cell: number): boolean => wiring.doors.has(cell) && !wiring.isOpen(cell, power);
  return powered.nodes.some(isShut) ? 'Door needs power' : 'Lift needs power';
}
