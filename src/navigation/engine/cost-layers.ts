import type { Grid } from '../../pathfinding/index.ts';
import type { SparseLayer } from '../request.ts';
import { toTicks } from '../../station/ticks.ts';

/** A sighting fades to nothing over this many refreshes. */
export const TRAFFIC_REFRESHES = 16;

/** The costs that change with time, in ticks to enter each cell. They block nothing. */
export class CostLayers {
  /** Counts the refreshes of either layer. */
  revision = 0;
  readonly radiation: Float32Array;
  /** A fresh sighting of a unit adds one tick. Sixteenths add up without rounding. */
  readonly traffic: Float32Array;
  private radiatedCells: Int32Array = new Int32Array();
  /** Where each unit was, newest first. */
  private sightings: Int32Array[] = [];
  private readonly coveredCells = new Int32Array(9);

  constructor(private readonly grid: Grid) {
    this.radiation = new Float32Array(grid.size);
    this.traffic = new Float32Array(grid.size);
  }

  setRadiation({ cells, extras }: SparseLayer): void {
    const { radiation } = this;
    for (const cell of this.radiatedCells) radiation[cell] = 0;
    cells.forEach((cell, i) => (radiation[cell] += toTicks(extras[i])));
    this.radiatedCells = cells;
    this.revision++;
  }

  setTraffic(cells: Int32Array): void {
    for (const earlier of this.sightings) this.addTraffic(earlier, -1 / TRAFFIC_REFRESHES);
    this.addTraffic(cells, 1);
    this.sightings = [cells, ...this.sightings.slice(0, TRAFFIC_REFRESHES - 1)];
    this.revision++;
  }

  /** The share of the traffic that is due to some units, by cell. */
  trafficOf(units: readonly number[]): Map<number, number> {
    const { coveredCells } = this;
    const share = new Map<number, number>();
    for (const unit of new Set(units)) {
      this.sightings.forEach((cells, age) => {
        for (let i = this.cover(cells[unit]) - 1; i >= 0; i--) {
          share.set(
            coveredCells[i],
            (share.get(coveredCells[i]) ?? 0) + 1 - age / TRAFFIC_REFRESHES,
          );
        }
      });
    }
    return share;
  }

  private addTraffic(cells: Int32Array, ticks: number): void {
    const { coveredCells, traffic } = this;
    for (const cell of cells) {
      for (let i = this.cover(cell) - 1; i >= 0; i--) traffic[coveredCells[i]] += ticks;
    }
  }

  /**
   * Lists in `coveredCells` the 3×3 cells that a sighting covers, and counts them. With single cells, routes
   * would weave between the dots and keep to the corridor.
   */
  private cover(centre: number): number {
    const { width, height, size } = this.grid;
    if (!(centre >= 0 && centre < size)) return 0;
    const x = centre % width;
    const y = ((centre / width) | 0) % height;
    let count = 0;
    for (let dy = y > 0 ? -1 : 0; dy <= (y < height - 1 ? 1 : 0); dy++) {
      for (let dx = x > 0 ? -1 : 0; dx <= (x < width - 1 ? 1 : 0); dx++) {
        this.coveredCells[count++] = centre + dy * width + dx;
      }
    }
    return count;
  }
}
