import type { Heuristic } from '../core/a-star.ts';
import type { Steps } from '../dijkstra/space.ts';
import type { Grid } from './grid.ts';

/** Estimates by the walk over open ground, at the least that any step of the grid costs a tile. */
export class OctileHeuristic implements Heuristic {
  private goalX = 0;
  private goalY = 0;
  /** The goal is any cell within so many steps of (goalX, goalY). */
  private within = 0;
  /** The least that a tile of distance costs. */
  rate = 0;
  /** What a diagonal saves over the two straight steps round it. */
  private readonly saving: number;
  /** The least that a tile of distance costs by a link, as of `revision`. */
  private linkRate = Infinity;
  private revision = -1;

  constructor(private readonly grid: Grid) {
    this.saving = grid.diagonals ? 2 - grid.diagonalCost : 0;
  }

  /** Call again after an edit. `cheapest` is for a request that opens ground cheaper than any other. */
  aim(goal: number, cheapest = Infinity, within = 0): this {
    const { width, height, costRange } = this.grid;
    this.goalX = goal % width;
    this.goalY = Math.floor(goal / width) % height;
    this.within = within;
    this.catchUp();
    const rate = Math.min(cheapest, costRange.cheapest, this.linkRate);
    this.rate = rate < Infinity ? rate : 0;
    return this;
  }

  estimate({ count, nodes, costs }: Steps): void {
    const { width, height, decks } = this.grid;
    const { goalX, goalY, rate, within } = this;
    for (let i = 0; i < count; i++) {
      const row = (nodes[i] / width) | 0;
      const y = decks > 1 ? row % height : row;
      const dx = nodes[i] - row * width - goalX;
      costs[i] = rate * (within ? this.toRange(dx, y - goalY) : this.distance(dx, y - goalY));
    }
  }

  /** The cells in range make a square, or on a 4-way grid a diamond. */
  private toRange(dx: number, dy: number): number {
    const beyond = (gap: number): number => Math.max(0, Math.abs(gap) - this.within);
    if (!this.grid.diagonals) return beyond(this.distance(dx, dy));
    return this.distance(beyond(dx), beyond(dy));
  }

  private distance(dx: number, dy: number): number {
    const across = Math.abs(dx);
    const down = Math.abs(dy);
    return across + down - this.saving * Math.min(across, down);
  }

  /** A link whose ends are not above one another may cover ground faster than any terrain. */
  private catchUp(): void {
    const { grid } = this;
    if (this.revision === grid.editLog.revision) return;
    this.revision = grid.editLog.revision;
    this.linkRate = Infinity;
    for (const [cell, links] of grid.links.byEnd) {
      const from = grid.position(cell);
      for (const { farEnd, cost } of links) {
        const to = grid.position(farEnd);
        const length = this.distance(to.x - from.x, to.y - from.y);
        if (length > 0) this.linkRate = Math.min(this.linkRate, cost / length);
      }
    }
  }
}
