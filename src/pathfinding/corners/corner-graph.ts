import type { Space, Steps } from '../dijkstra/space.ts';
import type { Grid } from '../grid/grid.ts';
import { STRAIGHT_UNITS } from '../landmarks/landmark-table.ts';
import { Corners } from './corners.ts';

/** √2 times `STRAIGHT_UNITS`, rounded down. */
const DIAGONAL_UNITS = 275807;

/**
 * A subgoal graph (Uras, Koenig and Hernández). On a uniform grid a cheapest route need turn only at the
 * corners of walls, so the nodes are those, and an edge joins each two that see each other. Lengths are
 * whole numbers, so that equally long routes tie exactly.
 */
export class CornerGraph extends Corners implements Space {
  /** Two nodes with no edges follow the corners. A search places them on the ends of its route. */
  readonly goalNode = this.cells.length;
  readonly startNode = this.goalNode + 1;
  readonly size = this.goalNode + 2;
  /** The length of a straight step. */
  readonly typicalStepCost = this.grid.diagonals ? STRAIGHT_UNITS : 1;
  /** How much longer the way to a diagonal neighbour is than a straight step. On a 4-way grid, that way is two steps. */
  private readonly diagonalExtra = this.grid.diagonals ? DIAGONAL_UNITS - STRAIGHT_UNITS : 1;
  /** The edges of node n lead to `ends[firsts[n]]` up to, but not including, `ends[firsts[n + 1]]`. */
  readonly firsts = new Int32Array(this.size + 1);
  readonly ends: Int32Array;
  readonly lengths: Int32Array;
  /** Each node's column and then its row. */
  private readonly places = new Int32Array(2 * this.size);

  constructor(grid: Grid) {
    super(grid);
    const ends: number[] = [];
    const lengths: number[] = [];
    this.cells.forEach((cell, node) => this.place(node, cell));
    this.cells.forEach((cell, node) => {
      for (const end of this.seenFrom(cell)) {
        ends.push(end);
        lengths.push(this.lengthBetween(node, end));
      }
      this.firsts[node + 1] = ends.length;
    });
    this.ends = Int32Array.from(ends);
    this.lengths = Int32Array.from(lengths);
  }

  place(node: number, cell: number): void {
    const { width } = this.grid;
    this.places[2 * node] = cell % width;
    this.places[2 * node + 1] = (cell / width) | 0;
  }

  stepsFrom(node: number, steps: Steps): void {
    const { ends, firsts, lengths } = this;
    for (let edge = firsts[node]; edge < firsts[node + 1]; edge++)
      steps.add(ends[edge], lengths[edge]);
  }

  /** Over open ground. */
  lengthBetween(from: number, to: number): number {
    const { places } = this;
    const across = Math.abs(places[2 * from] - places[2 * to]);
    const down = Math.abs(places[2 * from + 1] - places[2 * to + 1]);
    return (
      this.typicalStepCost * Math.max(across, down) + this.diagonalExtra * Math.min(across, down)
    );
  }

  /** What a route of that length and so many steps costs on the grid, without the rounding of the units. */
  costOf(length: number, steps: number): number {
    const diagonals = (length - steps * this.typicalStepCost) / this.diagonalExtra;
    return this.grid.typicalStepCost * (steps - diagonals + Math.SQRT2 * diagonals);
  }
}
