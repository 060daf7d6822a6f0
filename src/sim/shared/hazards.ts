import type { Station } from '../../station/station.ts';
import { EARLY, LATE, TERRAIN, TERRAINS } from '../../station/terrain.ts';
import { toTicks } from '../../station/ticks.ts';

/** The air that a tick of radiation costs the astronaut, on top of breathing. */
export const AIR_PER_DOSE = 2;

/** The leaks that the Janitor has scrubbed. */
export type CleanLeaks = Pick<ReadonlySet<number>, 'has'>;

/** A set whose `has` reads an array. A search tests about two dozen cells at each node, and hashing is slow. */
class CellSet extends Set<number> {
  private readonly table: Uint8Array;

  constructor(mapSize: number, cells: readonly number[]) {
    super(cells);
    this.table = new Uint8Array(mapSize);
    for (const cell of cells) this.table[cell] = 1;
  }

  override has(cell: number): boolean {
    return this.table[cell] === 1;
  }
}

/**
 * Where and when a station is dangerous. During a step, a body counts as being on both its cells. So
 * however the step is drawn, the body never touches something that the rules say it missed.
 */
export class Hazards {
  /** In ticks; 1 if nothing changes with time. */
  readonly period: number;
  /** Every cell of radiation or debris track. */
  readonly cells: ReadonlySet<number>;
  /**
   * For each cell of a track, a running total: entry `t` counts the ticks before tick `t` of the period
   * on which debris is there. Two equal entries mean that the cell is free between them.
   */
  private readonly tracks = new Map<number, Uint16Array>();
  /** For each cell of radiation, the halves of the period in which it is hot. */
  private readonly heat = new Map<number, number>();

  constructor(private readonly station: Station) {
    const period = (this.period = station.isTimed ? toTicks(station.level.period) : 1);
    const heatOf = TERRAINS.map((terrain) => TERRAIN[terrain].hot ?? 0);
    station.terrain.forEach((index, cell) => heatOf[index] && this.heat.set(cell, heatOf[index]));
    for (const debris of station.debris) {
      for (let tick = 0; tick < period; tick++) {
        for (const { x, y } of debris.tilesBetween(tick / period, (tick + 1) / period)) {
          const cell = station.cellAt(x, y)!;
          if (!this.tracks.has(cell)) this.tracks.set(cell, new Uint16Array(period + 1));
          this.tracks.get(cell)![tick + 1] = 1;
        }
      }
    }
    for (const busy of this.tracks.values()) busy.forEach((_, i) => (busy[i] += busy[i - 1] ?? 0));
    this.cells = new CellSet(station.terrain.length, [...this.tracks.keys(), ...this.heat.keys()]);
  }

  isTrack(cell: number): boolean {
    return this.tracks.has(cell);
  }

  /** Waiting is searched only beside a hazard, because an earlier wait can always be put off until there. */
  isWorthWaitingOn(cell: number): boolean {
    const { cells } = this;
    const { width } = this.station;
    if (this.period === 1 || this.isTrack(cell)) return false;
    return [0, -1, 1, -width, width].some((offset) => cells.has(cell + offset));
  }

  /** Whether a step that begins on `tick` keeps out of the debris' way. */
  isClear(from: number, to: number, tick: number, ticks: number): boolean {
    return this.isFree(from, tick, ticks) && this.isFree(to, tick, ticks);
  }

  /** How many ticks of such a step are spent in radiation, given the leaks that are clean by then. */
  dose(from: number, to: number, tick: number, ticks: number, clean?: CleanLeaks): number {
    const hot = this.heatOn(from, clean) | this.heatOn(to, clean);
    if (hot === 0 || hot === (EARLY | LATE)) return hot && ticks;
    const early = this.earlyTicksBefore(tick + ticks) - this.earlyTicksBefore(tick);
    return hot === EARLY ? early : ticks - early;
  }

  private heatOn(cell: number, clean: CleanLeaks | undefined): number {
    return clean?.has(cell) ? 0 : (this.heat.get(cell) ?? 0);
  }

  private isFree(cell: number, tick: number, ticks: number): boolean {
    const busy = this.tracks.get(cell);
    if (!busy) return true;
    const { period } = this;
    const first = tick % period;
    const end = first + ticks;
    if (end <= period) return busy[end] === busy[first];
    return ticks < period && busy[period] === busy[first] && busy[end - period] === 0;
  }

  private earlyTicksBefore(tick: number): number {
    const half = this.period / 2;
    return Math.floor(tick / this.period) * half + Math.min(half, tick % this.period);
  }
}
