import { lowestBit } from '../core/bits.ts';
import {
  checkAmount,
  checkArguments,
  checkFlag,
  checkId,
  checkOptions,
  isList,
  shown,
} from '../core/checks.ts';
import { EditLog } from '../core/edit-log.ts';
import type { Steps } from '../dijkstra/space.ts';
import { CostRange } from './cost-range.ts';
import { AGAINST, DX, DY, HEADINGS, LENGTH } from './directions.ts';
import { GridLayout, type Heading } from './grid-layout.ts';
import { Links } from './links.ts';
import { computeMoves } from './moves.ts';

export interface GridOptions {
  width: number;
  height: number;
  /** How many decks of that width and height there are. Only links join them. Default 1. */
  decks?: number;
  /**
   * Row by row and deck by deck, the cost of entering each cell: above 0, or Infinity for a wall.
   * Default all 1.
   */
  costs?: ArrayLike<number>;
  /** Allows diagonal steps, at √2 × the entered cell and never round a wall's corner. Default true. */
  diagonals?: boolean;
}

const OPTION_NAMES = ['width', 'height', 'decks', 'costs', 'diagonals'];
const USAGE = 'Write new Grid({ width, height, costs }), with the costs in one flat array';

/** A map of square cells, each with an integer ID and a cost to enter. */
export class Grid extends GridLayout {
  readonly diagonals: boolean;
  /** @internal */
  readonly costs: Float64Array;
  /** @internal */
  readonly costRange: CostRange;
  /** @internal The directions in which each cell can be left, so a search tests no bounds or corners. */
  readonly moves: Uint8Array;
  /** @internal For each one-way cell, the directions in which no step may touch it. */
  readonly oneWayCells = new Map<number, number>();
  /** @internal */
  readonly links = new Links();
  /** @internal */
  readonly editLog = new EditLog();

  constructor(options: GridOptions) {
    checkOptions(options, OPTION_NAMES, 'A Grid', USAGE);
    checkArguments(arguments, 1, USAGE);
    const { width, height, decks = 1, costs, diagonals = true } = options;
    super(width, height, decks);
    checkFlag(diagonals, 'diagonals');
    this.diagonals = diagonals;
    if (costs !== undefined && (costs?.length === undefined || isList(costs[0]))) {
      throw new TypeError('costs must be one flat array: write rows.flat(), or [...iterable]');
    }
    if (costs !== undefined && costs.length !== this.size) {
      throw new RangeError(
        `costs has ${costs.length} values, but a ${this.shape} grid needs ${this.size}`,
      );
    }

    this.costs = new Float64Array(this.size);
    for (let id = 0; id < this.size; id++) this.storeCost(id, costs === undefined ? 1 : costs[id]);
    this.costRange = new CostRange(this.costs);
    this.moves = new Uint8Array(this.size);
    for (let id = 0; id < this.size; id++) this.moves[id] = computeMoves(this, id);
  }

  costAt(id: number): number {
    if (arguments.length > 1) checkArguments(arguments, 1, 'Write grid.costAt(grid.id(x, y))');
    checkId(id, this.size, 'Cell');
    return this.costs[id];
  }

  /** Every later search sees the new cost. */
  setCost(id: number, cost: number): void {
    if (arguments.length > 2)
      checkArguments(arguments, 2, 'Write grid.setCost(grid.id(x, y), cost)');
    const before = this.costAt(id);
    if (cost === before) return;
    this.storeCost(id, cost);
    this.costRange.touch(id);
    if (Math.max(before, cost) === Infinity) this.refreshMovesAround(id);
    this.editLog.record(id);
  }

  /**
   * No step may then enter the cell, leave it or pass its corner while going against the heading;
   * crossing it sideways is allowed. `undefined` makes it two-way again.
   */
  setOneWay(id: number, heading: Heading | undefined): void {
    checkArguments(arguments, 2, 'Write grid.setOneWay(grid.id(x, y), heading)');
    checkId(id, this.size, 'Cell');
    if (heading === undefined) this.oneWayCells.delete(id);
    else if (HEADINGS.includes(heading))
      this.oneWayCells.set(id, AGAINST[HEADINGS.indexOf(heading)]);
    else throw new RangeError(`A heading is one of ${HEADINGS.join(', ')}, not ${shown(heading)}`);
    this.refreshMovesAround(id);
    this.editLog.record(id);
  }

  /**
   * Joins cells on two decks by a lift or ladder. A ride costs `cost` in place of the cell that it
   * enters, and needs both ends open. Infinity closes a direction.
   */
  setLink(from: number, to: number, cost: number, costBack = cost): void {
    checkArguments(
      arguments,
      4,
      'Write grid.setLink(from, to, cost), with IDs from grid.id(x, y, deck)',
    );
    if (this.position(from).deck === this.position(to).deck) {
      throw new RangeError(`A link joins two decks, but cells ${from} and ${to} share one`);
    }
    checkAmount(cost, "A link's cost");
    checkAmount(costBack, "A link's cost back");
    this.links.set(from, to, cost, costBack);
    this.editLog.record(from);
    this.editLog.record(to);
  }

  /** @internal */
  get typicalStepCost(): number {
    return this.costRange.cheapest;
  }

  /** @internal */
  stepsFrom(cell: number, steps: Steps): void {
    const { costs, offsets } = this;
    const { nodes, costs: stepCosts } = steps;
    let count = 0;
    for (let moves = this.moves[cell]; moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      const next = cell + offsets[direction];
      nodes[count] = next;
      stepCosts[count++] = direction < 4 ? costs[next] : Math.SQRT2 * costs[next];
    }
    steps.count = count;
    if (this.decks > 1) this.addLinkSteps(cell, steps, 'cost');
  }

  /** @internal */
  stepsInto(cell: number, steps: Steps): void {
    const { moves, offsets, size } = this;
    const cost = this.costs[cell];
    let count = 0;
    for (let direction = 0; direction < 8; direction++) {
      const origin = cell - offsets[direction];
      if (origin < 0 || origin >= size || !(moves[origin] & (1 << direction))) continue;
      steps.nodes[count] = origin;
      steps.costs[count++] = LENGTH[direction] * cost;
    }
    steps.count = count;
    if (this.decks > 1) this.addLinkSteps(cell, steps, 'costBack');
  }

  /** @internal The cells whose steps an edit to `cell` can change, itself included. */
  around(cell: number): number[] {
    const { x, y } = this.position(cell);
    const cells = [cell];
    for (let side = 0; side < 8; side++) {
      if (this.contains(x + DX[side], y + DY[side])) cells.push(cell + this.offsets[side]);
    }
    for (const { farEnd } of this.links.at(cell)) cells.push(farEnd);
    return cells;
  }

  private addLinkSteps(cell: number, steps: Steps, way: 'cost' | 'costBack'): void {
    for (const link of this.links.at(cell)) {
      const open = Math.max(link[way], this.costs[cell], this.costs[link.farEnd]) < Infinity;
      if (open) steps.add(link.farEnd, link[way]);
    }
  }

  private refreshMovesAround(cell: number): void {
    for (const near of this.around(cell)) this.moves[near] = computeMoves(this, near);
  }

  private storeCost(id: number, cost: number): void {
    if (typeof cost !== 'number' || !(cost > 0)) {
      throw new RangeError(
        `Cell ${id} cannot cost ${shown(cost)}: a cost is above 0, or Infinity for a wall`,
      );
    }
    this.costs[id] = cost;
  }
}

/** @internal */
export function checkGrid(grid: Grid, user: string): void {
  if (!(grid instanceof Grid)) throw new TypeError(`${user} needs a Grid. ${USAGE}`);
}
