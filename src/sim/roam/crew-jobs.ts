import type { Random } from '../../station/random.ts';
import type { Room } from '../../station/room.ts';
import type { RoamStation } from '../../station/roam-station.ts';

/** A local job is at most this many rooms along the station's list. */
const MAX_LOCAL_JOB_ROOMS = 10;
const MAX_ATTEMPTS = 40;

export interface CrewJob {
  readonly cell: number;
  /** Its index among the rooms that have work. */
  readonly room: number;
}

/** Hands out places to work, never the same one to two people at once. */
export class JobPool {
  private readonly rooms: readonly Room[];
  private readonly taken: Set<number>;

  constructor(
    private readonly station: RoamStation,
    private readonly random: Random,
  ) {
    const { rooms, wrecks, leaks, pods, start } = station.plan;
    const unsafe = new Set([...wrecks, ...leaks]);
    this.rooms = rooms.filter((_, index) => !unsafe.has(index));
    this.taken = new Set([...pods, start]);
  }

  /** Anywhere, or near another job. Undefined if no free place turns up. */
  take(near?: CrewJob): CrewJob | undefined {
    const { random, rooms, station, taken } = this;
    for (let left = MAX_ATTEMPTS; left > 0; left--) {
      const room = near
        ? random.between(
            Math.max(0, near.room - MAX_LOCAL_JOB_ROOMS),
            Math.min(rooms.length - 1, near.room + MAX_LOCAL_JOB_ROOMS),
          )
        : random.between(0, rooms.length - 1);
      const { x, y, width, height } = rooms[room];
      const cell = station.cellAt(
        x + random.between(0, width - 1),
        y + random.between(0, height - 1),
      )!;
      if (station.terrainOn(cell) !== 'plating' || taken.has(cell)) continue;
      taken.add(cell);
      return { cell, room };
    }
    return undefined;
  }

  release({ cell }: CrewJob): void {
    this.taken.delete(cell);
  }

  isInCargo({ room }: CrewJob): boolean {
    return this.rooms[room].kind === 'cargo';
  }
}
