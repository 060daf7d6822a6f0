import type { Grid } from '../../pathfinding/grid/grid.ts';
import type { SparseLayer } from '../request.ts';
import { toTicks } from '../ticks.ts';

/** A sighting fades to nothing over this many refreshes. */
const MEMORY = 16;

/** The costs that change with time, in ticks to enter each cell. They block nothing. */
export class Layers {
  /** Counts the refreshes of either layer. */
  revision = 0;
  readonly radiation: Float32Array;
  /** A fresh sighting of a unit adds one tick. Sixteenths add up without rounding. */
  readonly traffic: Float32Array;
  private hot: Int32Array = new Int32Array();
  /** Where each unit was, newest first. */
  private sightings: Int32Array[] = [];

  constructor(private readonly grid: Grid) {
    this.radiation = new Float32Array(grid.size);
    this.traffic = new Float32Array(grid.size);
  }

  setRadiation({ cells, extras }: SparseLayer): void {
    const { radiation } = this;
    for (const cell of this.hot) radiation[cell] = 0;
    cells.forEach((cell, i) => (radiation[cell] += toTicks(extras[i])));
    this.hot = cells;
    this.revision++;
  }

  setTraffic(cells: Int32Array): void {
    const { traffic } = this;
    const fade = (cell: number): number => (traffic[cell] -= 1 / MEMORY);
    const mark = (cell: number): number => (traffic[cell] += 1);
    for (const earlier of this.sightings) for (const cell of earlier) this.around(cell, fade);
    for (const cell of cells) this.around(cell, mark);
    this.sightings = [cells, ...this.sightings.slice(0, MEMORY - 1)];
    this.revision++;
  }

  /** The share of the traffic that is due to some units, by cell. */
  trafficOf(units: readonly number[]): Map<number, number> {
    const share = new Map<number, number>();
    for (const unit of new Set(units)) {
      this.sightings.forEach((cells, age) => {
        this.around(cells[unit], (cell) =>
          share.set(cell, (share.get(cell) ?? 0) + 1 - age / MEMORY),
        );
      });
    }
    return share;
  }

  /** A sighting covers 3×3 cells, or routes would weave between the dots and keep to the corridor. */
  private around(centre: number, visit: (cell: number) => void): void {
    const { width, height, size } = this.grid;
    if (!(centre >= 0 && centre < size)) return;
    const x = centre % width;
    const y = Math.floor(centre / width) % height;
    for (let dy = y > 0 ? -1 : 0; dy <= (y < height - 1 ? 1 : 0); dy++) {
      for (let dx = x > 0 ? -1 : 0; dx <= (x < width - 1 ? 1 : 0); dx++) {
        visit(centre + dy * width + dx);
      }
    }
  }
}
