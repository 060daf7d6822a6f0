import { TERRAIN, type Terrain } from '../../station/terrain.ts';
import { Pathfinder } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import type { GameRules } from './game-rules.ts';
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
export function whyUnreachable(rules: GameRules, from: State, goal: number): string {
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
  const blocker = blockerOf(rules, from, goal);
  if (!blocker) return `${wiring.roomAt(goal)?.name ?? 'That place'} is sealed off`;
  return `${wiring.doors.has(blocker.cell) ? 'Door' : 'Lift'} needs power${inRoomsOf(station, blocker.sockets)}`;
}

/** A door or a lift with no power, and the bits of the sockets that would run it. */
export interface Blocker {
  readonly cell: number;
  readonly sockets: number;
}

/** The first thing without power on the way that would be taken if everything had it. */
export function blockerOf(rules: GameRules, from: State, goal: number): Blocker | undefined {
  const { station } = rules;
  const { wiring } = station;
  const power = rules.powerOf(from);
  const { nodes } = new Pathfinder(station.gridWithoutFans(wiring.sockets)).find(from.cell, goal);
  for (const [i, cell] of nodes.entries()) {
    if (i > 0 && wiring.doors.has(cell) && !wiring.isOpen(cell, power))
      return { cell, sockets: wiring.doors.get(cell)! };
    const ends = [cell, nodes[i + 1]];
    const shaft = station.shafts.find(
      ({ top, bottom }) => ends.includes(top) && ends.includes(bottom),
    );
    if (shaft && !wiring.runs(shaft, power)) return { cell, sockets: wiring.socketsOf(shaft) };
  }
  return undefined;
}

/** As in " in Core or Coolant". Rooms need not have names. */
export function inRoomsOf({ fixtures, wiring }: Station, sockets: number): string {
  const names = fixtures.flatMap(
    ({ cell, bit }) => (sockets & bit && wiring.roomAt(cell)?.name) || [],
  );
  return names.length > 0 ? ` in ${[...new Set(names)].join(' or ')}` : '';
}
