import type { Space, Steps } from '../dijkstra/space.ts';
import type { Grid } from '../grid/grid.ts';
import { DIAGONAL_UNITS, STRAIGHT_UNITS } from '../grid/directions.ts';
import { Corners } from './corners.ts';

/**
 * A subgoal graph (Uras, Koenig and Hernández). On uniform ground a cheapest route need turn only at the
 * corners of walls, so the nodes are those, and an edge joins each two that see each other. Lengths are
 * whole numbers, so that equal ones tie exactly.
 */
export class CornerGraph implements Space {
  readonly size: number;
  readonly typicalStepCost = STRAIGHT_UNITS;
  readonly corners: Corners;
  /** The edges of node n lead to `ends[firsts[n]]` up to, but not including, `ends[firsts[n + 1]]`. */
  readonly firsts: Int32Array;
  readonly ends: Int32Array;
  readonly lengths: Int32Array;
  /** Each node's column and then its row. */
  readonly places: Int32Array;
  /** What a step along both axes adds to a step along one. */
  private readonly diagonalExtra: number;

  constructor(grid: Grid) {
    const corners = (this.corners = new Corners(grid));
    this.size = corners.cells.length;
    this.diagonalExtra = grid.diagonals ? DIAGONAL_UNITS - STRAIGHT_UNITS : STRAIGHT_UNITS;
    this.firsts = new Int32Array(this.size + 1);
    this.places = new Int32Array(2 * this.size);
    const ends: number[] = [];
    corners.cells.forEach((cell, node) => {
      corners.addSeenFrom(cell, ends);
      this.firsts[node + 1] = ends.length;
      this.places[2 * node] = cell % grid.width;
      this.places[2 * node + 1] = (cell / grid.width) | 0;
    });
    this.ends = Int32Array.from(ends);
    this.lengths = new Int32Array(ends.length);
    const { firsts, places } = this;
    for (let node = 0; node < this.size; node++) {
      for (let edge = firsts[node]; edge < firsts[node + 1]; edge++) {
        this.lengths[edge] = this.lengthTo(ends[edge], places[2 * node], places[2 * node + 1]);
      }
    }
  }

  stepsFrom(node: number, steps: Steps): void {
    const { ends, firsts, lengths } = this;
    for (let edge = firsts[node]; edge < firsts[node + 1]; edge++)
      steps.add(ends[edge], lengths[edge]);
  }

  /** From a column and a row to a node, over open ground. */
  lengthTo(node: number, x: number, y: number): number {
    const across = Math.abs(this.places[2 * node] - x);
    const down = Math.abs(this.places[2 * node + 1] - y);
    return STRAIGHT_UNITS * Math.max(across, down) + this.diagonalExtra * Math.min(across, down);
  }
}
