import type { SparseLayer } from '../../navigation/request.ts';
import type { Random } from '../../station/random.ts';
import type { Room } from '../../station/room.ts';
import type { RoamStation } from '../../station/roam-station.ts';
import { TICKS_PER_SECOND } from './clock.ts';

/** What a tile costs on top of its terrain when a leak is at its worst. */
const MAX_EXTRA_COST = 9;

export interface Leak {
  readonly room: Room;
  readonly cells: readonly number[];
  readonly period: number;
  readonly phase: number;
}

/** A leak's strength, from 0 to 1. It rises, falls, and stays at 0 for a third of its period. */
export function strengthOf({ period, phase }: Leak, tick: number): number {
  return Math.max(0, 1 - Math.abs((3 * ((tick + phase) % period)) / period - 1));
}

/** Rooms in which radiation comes and goes. It blocks nobody: it is only a cost. */
export class Leaks {
  readonly all: readonly Leak[];
  readonly cells: ReadonlySet<number>;

  constructor(station: RoamStation, random: Random) {
    this.all = station.plan.leaks.map((index) => {
      const room = station.plan.rooms[index];
      const cells = Array.from({ length: room.width * room.height }, (_, i) =>
        station.cellAt(room.x + (i % room.width), room.y + i / room.width)!,
      );
      const period = random.between(30, 60) * TICKS_PER_SECOND;
      return {
        room,
        cells: cells.filter((cell) => station.grid.costs[cell] < Infinity),
        period,
        phase: random.between(0, period),
      };
    });
    this.cells = new Set(this.all.flatMap(({ cells }) => cells));
  }

  layerAt(tick: number): SparseLayer {
    const hot = this.all.filter((leak) => strengthOf(leak, tick) > 0);
    const cells = new Int32Array(hot.reduce((count, leak) => count + leak.cells.length, 0));
    const extras = new Float32Array(cells.length);
    let filled = 0;
    for (const leak of hot) {
      cells.set(leak.cells, filled);
      extras.fill(MAX_EXTRA_COST * strengthOf(leak, tick), filled, (filled += leak.cells.length));
    }
    return { cells, extras };
  }
}
