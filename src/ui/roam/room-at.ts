import { roomHolds, type Room } from '../../station/room.ts';
import type { RoamStation } from '../../station/roam-station.ts';

export function roomAt(station: RoamStation, cell: number): Room | undefined {
  const { x, y } = station.centreOf(cell);
  return station.plan.rooms.find((room) => roomHolds(room, x, y));
}
