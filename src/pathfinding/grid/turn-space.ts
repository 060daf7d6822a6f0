import type { Heuristic } from '../core/a-star.ts';
import type { Space, Steps } from '../dijkstra/space.ts';
import type { Grid } from './grid.ts';

/**
 * Charges for every change of direction. The cheapest way into a cell need not be the cheapest way
 * through it, so a node is a cell together with the direction of arrival. One more direction stands
 * for rest: at the start, at the goal and after a link.
 */
export class TurnSpace implements Space {
  readonly size: number;
  private readonly rest: number;

  constructor(
    private readonly grid: Grid,
    private readonly cells: Space,
    private readonly goal: number,
    private readonly penalty: number,
  ) {
    this.rest = grid.diagonals ? 8 : 4;
    this.size = grid.size * (this.rest + 1);
  }

  restingOn(cell: number): number {
    return cell * (this.rest + 1) + this.rest;
  }

  cellOf(node: number): number {
    return Math.floor(node / (this.rest + 1));
  }

  /** The nodes that stand for one cell. */
  nodesOf(cell: number): number[] {
    return Array.from({ length: this.rest + 1 }, (_, i) => this.restingOn(cell) - i);
  }

  stepsFrom(node: number, steps: Steps): void {
    const { rest } = this;
    const cell = this.cellOf(node);
    const arrival = node % (rest + 1);
    this.cells.stepsFrom(cell, steps);
    for (let i = 0; i < steps.count; i++) {
      const direction = this.directionBetween(cell, steps.nodes[i]);
      if (direction !== arrival && direction !== rest && arrival !== rest) {
        steps.costs[i] += this.penalty;
      }
      steps.nodes[i] = steps.nodes[i] * (rest + 1) + direction;
    }
    if (cell === this.goal) steps.add(this.restingOn(cell), 0);
  }

  /** Turns only add to a route's cost, so a heuristic over cells still holds. */
  adapt(heuristic: Heuristic): Heuristic {
    const nodes: number[] = [];
    return {
      estimate: (steps) => {
        for (let i = 0; i < steps.count; i++) {
          nodes[i] = steps.nodes[i];
          steps.nodes[i] = this.cellOf(nodes[i]);
        }
        heuristic.estimate(steps);
        for (let i = 0; i < steps.count; i++) steps.nodes[i] = nodes[i];
      },
    };
  }

  private directionBetween(from: number, to: number): number {
    const direction = this.grid.directionBetween(from, to);
    // On a 4-way grid, only a link joins two cells that touch at a corner.
    return direction >= 0 && direction < this.rest ? direction : this.rest;
  }
}
