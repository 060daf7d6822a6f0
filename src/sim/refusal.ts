import { roomHolds } from '../station/room.ts';
import type { Station } from '../station/station.ts';
import type { Terrain } from '../station/terrain.ts';

const OUTSIDE = 'That is outside the hull';

const SOLID: Partial<Record<Terrain, string>> = {
  space: 'That is open space',
  wall: 'That is a wall',
  machinery: 'Broken machinery is in the way',
  solar: OUTSIDE,
  truss: OUTSIDE,
};

/** Why no route reaches a cell, in the player's words. */
export function whyUnreachable(station: Station, cell: number): string {
  const { x, y } = station.grid.position(cell);
  const room = station.rooms.find((each) => roomHolds(each, x, y));
  return SOLID[station.terrainAt(x, y)] ?? `${room?.name ?? 'That place'} is sealed off`;
}
