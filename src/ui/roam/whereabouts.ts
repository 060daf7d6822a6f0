import { roomHolds, type Room } from '../../station/room.ts';
import type { Sprawl } from '../../station/sprawl.ts';

export function roomAt(station: Sprawl, cell: number): Room | undefined {
  const { x, y } = station.centreOf(cell);
  return station.plan.rooms.find((room) => roomHolds(room, x, y));
}
