import { lowestBit } from '../core/bits.ts';
import {
  checkAmount,
  checkArguments,
  checkChoice,
  checkFlag,
  checkOptions,
  isList,
  shown,
} from '../core/checks.ts';
import { EditLog } from '../core/edit-log.ts';
import type { Steps } from '../dijkstra/space.ts';
import { CostRange, type CellCosts } from './cost-range.ts';
import { readCosts, shapeOf, type Rows } from './costs-of-rows.ts';
import { AGAINST, HEADINGS } from './directions.ts';
import { GridLayout, type Cell, type Heading } from './grid-layout.ts';
import { Links } from './links.ts';
import { computeMoves, type Corners } from './moves.ts';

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
  /** Allows diagonal steps. Default true. */
  diagonals?: boolean;
  /** A diagonal needs both its sides open ('avoid', the default), one ('cut') or neither ('squeeze'). */
  corners?: Corners;
  /** A diagonal costs this many times the entered cell: 1 to 2. Default √2. */
  diagonalCost?: number;
}

export interface RowsOptions<Value> extends Omit<GridOptions, 'width' | 'height' | 'costs'> {
  /** The cost of the cell that holds `value`: above 0, or Infinity for a wall. */
  cost: (value: Value, x: number, y: number) => number;
}

const SHARED_NAMES = ['decks', 'diagonals', 'corners', 'diagonalCost'];
const OPTION_NAMES = ['width', 'height', 'costs', ...SHARED_NAMES];
const USAGE = 'Write new Grid({ width, height, costs }), or Grid.fromRows(rows, { cost })';
const ROWS_USAGE = 'Write Grid.fromRows(rows, { cost: (value) => (value ? Infinity : 1) })';
const NO_EDGES = [0, 0, 0, 0];

/** A map of square cells, each with an integer ID and a cost to enter. */
export class Grid extends GridLayout {
  readonly diagonals: boolean;
  readonly corners: Corners;
  readonly diagonalCost: number;
  /**
   * @internal Half the memory is quicker to allocate and to search, so this has 32 bits a cell until a cost needs
   * more, as 0.1 does. `storeCost` then replaces the array, so do not keep it across an edit. A copy made with `slice`
   * or `map` may have 32 bits too, and would round what is written to it.
   */
  costs: CellCosts;
  /** @internal */
  readonly costRange: CostRange;
  /** @internal What `movesFrom` has worked out so far. 0 is unknown, so a cell with no moves is worked out each time. */
  readonly knownMoves: Uint8Array;
  /** @internal For each one-way cell, the directions in which no step may touch it. */
  readonly oneWayCells = new Map<number, number>();
  /** @internal For each cell with an edge, what is added to each straight step from it. */
  readonly edges = new Map<number, readonly number[]>();
  /** @internal */
  readonly links = new Links();
  /** @internal */
  readonly editLog = new EditLog();

  /**
   * A grid from rows of anything, such as a Phaser layer's `data`, or from strings. With `decks`, each
   * deck's rows follow those of the deck before.
   */
  static fromRows<Value = string>(rows: Rows<Value>, options: RowsOptions<Value>): Grid {
    checkOptions(options, ['cost', ...SHARED_NAMES], 'Grid.fromRows', ROWS_USAGE);
    checkArguments(arguments, 2, ROWS_USAGE);
    const { cost, decks = 1, diagonals, corners, diagonalCost } = options;
    if (typeof cost !== 'function') throw new TypeError(`cost must be a function. ${ROWS_USAGE}`);
    const { width, height } = shapeOf(rows, decks, ROWS_USAGE);
    const grid = new Grid({ width, height, decks, diagonals, corners, diagonalCost });
    readCosts(rows, cost, grid);
    return grid;
  }

  constructor(options: GridOptions) {
    checkOptions(options, OPTION_NAMES, 'A Grid', USAGE);
    checkArguments(arguments, 1, USAGE);
    const { width, height, decks = 1, costs } = options;
    const { diagonals = true, corners = 'avoid', diagonalCost = Math.SQRT2 } = options;
    super(width, height, decks);
    checkFlag(diagonals, 'diagonals');
    checkChoice(corners, ['avoid', 'cut', 'squeeze'], 'corners');
    if (typeof diagonalCost !== 'number' || !(diagonalCost >= 1 && diagonalCost <= 2)) {
      throw new RangeError(`diagonalCost must be from 1 to 2, not ${shown(diagonalCost)}`);
    }
    this.diagonals = diagonals;
    this.corners = corners;
    this.diagonalCost = diagonalCost;
    if (costs !== undefined && (costs?.length === undefined || isList(costs[0]))) {
      throw new TypeError(
        'costs must be one flat array: write Grid.fromRows(rows, { cost }), rows.flat() or [...iterable]',
      );
    }
    if (costs !== undefined && costs.length !== this.size) {
      throw new RangeError(
        `costs has ${costs.length} values, but a ${this.shape} grid needs ${this.size}`,
      );
    }

    this.costs = new Float32Array(this.size).fill(1);
    this.costRange = new CostRange(this);
    if (costs) for (let id = 0; id < this.size; id++) this.storeCost(id, costs[id]);
    this.knownMoves = new Uint8Array(this.size);
  }

  costAt(cell: Cell): number {
    if (arguments.length > 1) checkArguments(arguments, 1, 'Write grid.costAt({ x, y })');
    return this.costs[this.idOf(cell, 'Cell')];
  }

  /** Every later search sees the new cost. */
  setCost(cell: Cell, cost: number): void {
    if (arguments.length > 2) checkArguments(arguments, 2, 'Write grid.setCost({ x, y }, cost)');
    const id = this.idOf(cell, 'Cell');
    const before = this.costs[id];
    if (cost === before) return;
    this.storeCost(id, cost);
    this.costRange.touch(id);
    if (Math.max(before, cost) === Infinity) this.forgetMovesAround(id);
    this.editLog.record(id);
  }

  /**
   * No step may then enter the cell, leave it or pass its corner while going against the heading;
   * crossing it sideways is allowed. `undefined` makes it two-way again.
   */
  setOneWay(cell: Cell, heading: Heading | undefined): void {
    checkArguments(arguments, 2, 'Write grid.setOneWay({ x, y }, heading)');
    const id = this.idOf(cell, 'Cell');
    if (heading === undefined) this.oneWayCells.delete(id);
    else {
      checkChoice(heading, HEADINGS, 'A heading');
      this.oneWayCells.set(id, AGAINST[HEADINGS.indexOf(heading)]);
    }
    this.forgetMovesAround(id);
    this.editLog.record(id);
  }

  /**
   * Adds `extra` to the straight step from a cell to its neighbour, in that direction only. Infinity is
   * a thin wall, and 0 takes the edge away. No diagonal passes an edge.
   */
  setEdge(from: Cell, to: Cell, extra: number): void {
    checkArguments(arguments, 3, 'Write grid.setEdge(a, b, extra), once for each direction');
    const a = this.idOf(from, 'Cell');
    const b = this.idOf(to, 'Cell');
    checkAmount(extra, "An edge's extra cost");
    const side = this.directionBetween(a, b);
    if (side < 0 || side >= 4) {
      throw new RangeError(
        `An edge lies between two cells that share a side, and cells ${a} and ${b} do not. To join any two, write grid.setLink(a, b, cost)`,
      );
    }
    const sides = (this.edges.get(a) ?? NO_EDGES).with(side, extra);
    if (sides.some((each) => each > 0)) this.edges.set(a, sides);
    else this.edges.delete(a);
    // Every step that passes the edge starts on `a` or next to it.
    this.forgetMovesAround(a);
    this.editLog.record(a);
  }

  /**
   * Joins any two cells, as a lift, a ladder or a teleporter does. A ride costs `cost` in place of the
   * cell that it enters, and needs both ends open. Infinity closes a direction.
   */
  setLink(from: Cell, to: Cell, cost: number, costBack = cost): void {
    checkArguments(arguments, 4, 'Write grid.setLink({ x, y, deck }, { x, y, deck }, cost)');
    const a = this.idOf(from, 'Cell');
    const b = this.idOf(to, 'Cell');
    if (a === b) throw new RangeError(`A link joins two cells, but both its ends are cell ${a}`);
    checkAmount(cost, "A link's cost");
    checkAmount(costBack, "A link's cost back");
    this.links.set(a, b, cost, costBack);
    this.editLog.record(a);
    this.editLog.record(b);
  }

  /** @internal Whether diagonals, if there are any, cost √2 and keep clear of corners. */
  get hasDefaultDiagonals(): boolean {
    return !this.diagonals || (this.corners === 'avoid' && this.diagonalCost === Math.SQRT2);
  }

  /** @internal */
  get typicalStepCost(): number {
    return this.costRange.cheapest;
  }

  /**
   * @internal The directions in which a cell can be left, so a search tests no bounds or corners. They are
   * worked out on first use, so a short trip on a new grid pays only for the cells that it visits.
   */
  movesFrom(cell: number): number {
    return (this.knownMoves[cell] ||= computeMoves(this, cell));
  }

  /** @internal */
  stepsFrom(cell: number, steps: Steps): void {
    const { costs, diagonalCost, offsets } = this;
    const { nodes, costs: stepCosts } = steps;
    const extras = this.edges.size > 0 ? this.edges.get(cell) : undefined;
    let count = 0;
    for (let moves = this.movesFrom(cell); moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      const next = cell + offsets[direction];
      nodes[count] = next;
      if (direction >= 4) stepCosts[count++] = diagonalCost * costs[next];
      else stepCosts[count++] = extras ? costs[next] + extras[direction] : costs[next];
    }
    steps.count = count;
    if (this.links.byEnd.size > 0) this.addLinkSteps(cell, steps, 'cost');
  }

  /** @internal */
  stepsInto(cell: number, steps: Steps): void {
    const { edges, offsets, size } = this;
    const cost = this.costs[cell];
    let count = 0;
    for (let direction = 0; direction < 8; direction++) {
      const origin = cell - offsets[direction];
      if (origin < 0 || origin >= size || !(this.movesFrom(origin) & (1 << direction))) continue;
      steps.nodes[count] = origin;
      if (direction >= 4) steps.costs[count++] = this.diagonalCost * cost;
      else if (edges.size === 0) steps.costs[count++] = cost;
      else steps.costs[count++] = cost + (edges.get(origin) ?? NO_EDGES)[direction];
    }
    steps.count = count;
    if (this.links.byEnd.size > 0) this.addLinkSteps(cell, steps, 'costBack');
  }

  /** @internal The cells whose steps an edit to `cell` can change, itself included. */
  around(cell: number): number[] {
    const cells = [cell];
    for (let sides = this.directionsInside(cell); sides !== 0; sides &= sides - 1) {
      cells.push(cell + this.offsets[lowestBit(sides)]);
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

  private forgetMovesAround(cell: number): void {
    for (const near of this.around(cell)) this.knownMoves[near] = 0;
  }

  /** @internal Writes a cost without rounding it. Unlike `setCost`, it does not update `knownMoves` or `editLog`, or mark `costRange` as stale. */
  storeCost(id: number, cost: number): void {
    if (typeof cost !== 'number' || !(cost > 0)) {
      throw new RangeError(
        `Cell ${id} cannot cost ${shown(cost)}: a cost is above 0, or Infinity for a wall`,
      );
    }
    if (cost !== 1 && cost < Infinity) {
      this.costRange.isAllOnes = false;
      if (Math.fround(cost) !== cost && this.costs instanceof Float32Array)
        this.costs = new Float64Array(this.costs);
    }
    this.costs[id] = cost;
  }
}

/** @internal */
export function checkGrid(grid: Grid, user: string): void {
  if (!(grid instanceof Grid)) throw new TypeError(`${user} needs a Grid. ${USAGE}`);
}
