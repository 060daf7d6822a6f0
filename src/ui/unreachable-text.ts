import type { UnreachableReason } from '../sim/puzzle/why-unreachable.ts';
import type { Station } from '../station/station.ts';
import { TERRAIN, type Terrain } from '../station/terrain.ts';

const OUTSIDE = 'That is outside the hull';

const SOLID: Partial<Record<Terrain, string>> = {
  space: 'That is open space',
  wall: 'That is a wall',
  solar: OUTSIDE,
  truss: OUTSIDE,
};

/** Why nobody can stand on a terrain; undefined if they can. */
export function whySolid(terrain: Terrain): string | undefined {
  if (TERRAIN[terrain].cost < Infinity) return undefined;
  return SOLID[terrain] ?? 'Something solid is in the way';
}

/** Why the astronaut cannot go somewhere, in the player's words. */
export function unreachableText(station: Station, why: UnreachableReason): string {
  switch (why.reason) {
    case 'solid':
      return whySolid(why.terrain)!;
    case 'debris track':
      return 'Nobody stops on a debris track';
    case 'no gap in the debris':
      return 'No gap in the debris is long enough';
    case 'fans':
      return 'The fans blow against you';
    case 'sealed':
      return `${station.wiring.roomAt(why.goal)?.name ?? 'That place'} is sealed off`;
    case 'door':
      return needsPowerText(station, 'Door', why.sockets);
    case 'lift':
      return needsPowerText(station, 'Lift', why.sockets);
  }
}

/** As in "Door needs power in Core or Coolant". Rooms need not have names. */
export function needsPowerText(
  { fixtures, wiring }: Station,
  thing: 'Door' | 'Lift',
  sockets: number,
): string {
  const rooms = fixtures.flatMap(
    ({ cell, bit }) => (sockets & bit && wiring.roomAt(cell)?.name) || [],
  );
  return `${thing} needs power${rooms.length > 0 ? ` in ${[...new Set(rooms)].join(' or ')}` : ''}`;
}
