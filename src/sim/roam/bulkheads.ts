import type { Random } from '../../station/random.ts';
import type { RoamStation } from '../../station/roam-station.ts';
import { TICKS_PER_SECOND } from './clock.ts';
import type { Occupancy } from './occupancy.ts';

const MAX_FAULTY_BULKHEADS = 16;
/** A faulty bulkhead shuts by itself for the first part of each cycle. */
const FAULT_CYCLE_TICKS = 24 * TICKS_PER_SECOND;
export const FAULT_SHUT_TICKS = 4 * TICKS_PER_SECOND;

export interface Bulkhead {
  readonly cells: readonly number[];
  /** Where in the cycle it is at tick 0, if it is faulty. */
  readonly fault: number | undefined;
  /** Whether the player has sealed it. It may still be open, waiting for its doorway to clear. */
  isSealed: boolean;
  isShut: boolean;
}

/** The doors. One that is to shut waits for its doorway to clear. */
export class Bulkheads {
  readonly all: readonly Bulkhead[];
  private readonly byCell = new Map<number, Bulkhead>();
  /** The bulkheads that may open or shut soon. Only these are checked on each tick. */
  private readonly watched: Set<Bulkhead>;

  constructor(
    private readonly station: RoamStation,
    private readonly occupancy: Occupancy,
    random: Random,
  ) {
    const { bulkheads } = station.plan;
    const faulty = new Set(
      random.shuffled(bulkheads).slice(0, Math.min(MAX_FAULTY_BULKHEADS, bulkheads.length / 6)),
    );
    this.all = bulkheads.map((cells) => {
      const fault = faulty.has(cells)
        ? random.between(FAULT_SHUT_TICKS, FAULT_CYCLE_TICKS - 1)
        : undefined;
      return { cells, fault, isSealed: false, isShut: false };
    });
    for (const bulkhead of this.all)
      for (const cell of bulkhead.cells) this.byCell.set(cell, bulkhead);
    this.watched = new Set(this.all.filter(({ fault }) => fault !== undefined));
  }

  on(cell: number): Bulkhead | undefined {
    return this.station.terrainOn(cell) === 'door' ? this.byCell.get(cell) : undefined;
  }

  /** The cells of a bulkhead that have not been painted over. */
  cellsOf({ cells }: Bulkhead): number[] {
    return cells.filter((cell) => this.on(cell));
  }

  /** Whether a cell is in a faulty bulkhead that is not sealed, and so will reopen by itself. */
  isFaultOn(cell: number): boolean {
    const bulkhead = this.on(cell);
    return bulkhead?.fault !== undefined && !bulkhead.isSealed;
  }

  toggle(cell: number): void {
    const bulkhead = this.on(cell);
    if (!bulkhead) return;
    bulkhead.isSealed = !bulkhead.isSealed;
    this.watched.add(bulkhead);
  }

  /** Opens and shuts whatever is due, and gives the cells that changed. */
  move(tick: number): number[] {
    const changed: number[] = [];
    for (const bulkhead of this.watched) {
      const { cells, fault, isSealed } = bulkhead;
      const shouldShut =
        isSealed || (fault !== undefined && (tick + fault) % FAULT_CYCLE_TICKS < FAULT_SHUT_TICKS);
      if (shouldShut === bulkhead.isShut) continue;
      if (shouldShut && !this.cellsOf(bulkhead).every((cell) => this.occupancy.isEmpty(cell)))
        continue;
      bulkhead.isShut = shouldShut;
      for (const cell of cells) this.station.shut[shouldShut ? 'add' : 'delete'](cell);
      changed.push(...cells);
      if (fault === undefined) this.watched.delete(bulkhead);
    }
    return changed;
  }
}
