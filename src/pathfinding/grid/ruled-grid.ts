import { checkAmount, checkCount, shown } from '../core/checks.ts';
import { itemsOf } from '../core/iterables.ts';
import type { ReversibleSpace } from '../core/space.ts';
import type { Steps } from '../dijkstra/space.ts';
import { hasBarriers, tollOf } from './barriers.ts';
import { bodyCostsOf, dearestUnder, type BodyCosts } from './body-costs.ts';
import type { Grid } from './grid.ts';
import type { Cell } from './grid-layout.ts';
import type { Link } from './links.ts';
import type { Rules } from './rules.ts';
import { addIfOpen, directionsOnMap, listSteps, stepCost, type Prices } from './step-pricing.ts';

/** What a wall costs once it is ignored. */
export const IGNORED_WALL_COST = 1;

/** A grid under one request's rules. It lists the steps off walls too, which no route can enter. */
export class RuledGrid implements ReversibleSpace, Prices {
  readonly size: number;
  readonly typicalStepCost: number;
  private readonly blocked: ReadonlySet<number>;
  private readonly ignored: ReadonlySet<number>;
  private readonly filter: Rules['filter'];
  private readonly layers: readonly ArrayLike<number>[];
  private readonly aroundIgnored: ReadonlySet<number>;
  private readonly bodySize: number;
  /** Serves a large body when no other rule changes the price of a cell. */
  private readonly bodyCosts: BodyCosts | undefined;

  constructor(
    private readonly grid: Grid,
    { blocked, ignored, filter, layers, size = 1 }: Rules,
  ) {
    this.size = grid.size;
    this.typicalStepCost = grid.typicalStepCost;
    const idsOf = (cells: readonly Cell[], role: string): Set<number> =>
      new Set(cells.map((cell) => grid.idOf(cell, role)));
    this.blocked = idsOf(itemsOf(blocked ?? [], 'blocked'), 'Blocked cell');
    this.ignored = idsOf(itemsOf(ignored ?? [], 'ignored'), 'Ignored cell');
    if (filter !== undefined && filter !== null && typeof filter !== 'function') {
      throw new TypeError(`filter must be a function of (cost, id), not ${shown(filter)}`);
    }
    this.filter = filter;
    this.layers = itemsOf(layers ?? [], 'layers');
    for (const layer of this.layers) {
      const length = layer?.length;
      if (length === grid.size) continue;
      if (length === undefined)
        throw new TypeError('layers is a list of arrays: write layers: [costs]');
      throw new RangeError(
        `A layer has ${shown(length)} values, but the grid has ${grid.size} cells`,
      );
    }
    this.aroundIgnored = new Set([...this.ignored].flatMap((cell) => grid.around(cell)));
    checkCount(size, 'size');
    this.bodySize = size;
    const hasCellRules = filter || this.blocked.size + this.ignored.size + this.layers.length > 0;
    if (size > 1 && !hasCellRules) this.bodyCosts = bodyCostsOf(grid, size);
  }

  /** Other rules only make routes dearer, so what is known of the grid still bounds them. */
  get opensWalls(): boolean {
    for (const cell of this.ignored) if (this.grid.costs[cell] === Infinity) return true;
    return false;
  }

  /** The cost of entering a cell; Infinity if the body would be on a wall or a forbidden cell. */
  costAt(cell: number): number {
    if (this.bodySize === 1) return this.cellCostAt(cell);
    if (this.bodyCosts) return this.bodyCosts.at(cell);
    return dearestUnder(this.grid, cell, this.bodySize, (under) => this.cellCostAt(under));
  }

  /** The cost that the cell would have if no rule forbade or repriced it. */
  groundCostAt(cell: number): number {
    return dearestUnder(this.grid, cell, this.bodySize, (under) => this.baseCostAt(under));
  }

  /** Each cell of a large body takes the step, and the body pays the dearest toll of any. */
  tollOf(from: number, direction: number): number {
    const { grid } = this;
    if (!hasBarriers(grid)) return 0;
    return this.mostUnder(from, (cell) => tollOf(grid, grid, cell, direction));
  }

  cellsUnder(corner: number): number[] {
    return this.grid.cellsNear(corner, 0, this.bodySize - 1);
  }

  linksAt(cell: number): readonly Link[] {
    return this.grid.links.at(cell);
  }

  rideSurchargeAt(cell: number): number {
    if (this.costAt(cell) === Infinity) return Infinity;
    return this.mostUnder(cell, (under) => this.surchargeAt(under));
  }

  stepsFrom(cell: number, steps: Steps): void {
    listSteps(this.grid, this, cell, this.possibleMoves(cell), steps);
  }

  stepsInto(cell: number, steps: Steps): void {
    const { grid } = this;
    steps.count = 0;
    for (let direction = 0; direction < 8; direction++) {
      const origin = cell - grid.offsets[direction];
      if (origin < 0 || origin >= this.size) continue;
      if (!(this.possibleMoves(origin) & (1 << direction))) continue;
      addIfOpen(steps, origin, stepCost(grid, this, origin, direction));
    }
    for (const { farEnd, costBack } of grid.links.at(cell)) {
      addIfOpen(steps, farEnd, costBack + this.rideSurchargeAt(cell));
    }
  }

  /** Rules only take steps away, unless a wall is left or ignored. */
  private possibleMoves(cell: number): number {
    const { grid } = this;
    const mayGain = grid.costs[cell] === Infinity || this.aroundIgnored.has(cell);
    return mayGain ? directionsOnMap(grid, cell) : grid.movesFrom(cell);
  }

  private mostUnder(corner: number, valueAt: (cell: number) => number): number {
    if (this.bodySize === 1) return valueAt(corner);
    return this.cellsUnder(corner).reduce((most, cell) => Math.max(most, valueAt(cell)), 0);
  }

  private cellCostAt(cell: number): number {
    return this.baseCostAt(cell) + this.surchargeAt(cell);
  }

  private baseCostAt(cell: number): number {
    const cost = this.grid.costs[cell];
    return cost === Infinity && this.ignored.has(cell) ? IGNORED_WALL_COST : cost;
  }

  private passes(filter: NonNullable<Rules['filter']>, cost: number, cell: number): boolean {
    const { editLog } = this.grid;
    const { revision } = editLog;
    const verdict: unknown = filter(cost, cell);
    if (editLog.revision !== revision) {
      throw new Error('A filter must not edit the grid: make the edit before or after the search');
    }
    if (verdict === true) return true;
    if (verdict instanceof Promise) throw new TypeError('A filter must not be async');
    return Boolean(verdict);
  }

  /** What the rules add to the cost of entering a cell; Infinity if they forbid it. */
  private surchargeAt(cell: number): number {
    const cost = this.grid.costs[cell];
    const refused = cost < Infinity && this.filter && !this.passes(this.filter, cost, cell);
    let surcharge = 0;
    for (const layer of this.layers) {
      // Checked as it is read: checking whole layers would make every query as slow as the map is big.
      const extra = layer[cell];
      if (typeof extra !== 'number' || !(extra >= 0)) checkAmount(extra, `A layer's cell ${cell}`);
      if (extra < Infinity || !this.ignored.has(cell)) surcharge += extra;
    }
    return (refused || this.blocked.has(cell)) && !this.ignored.has(cell) ? Infinity : surcharge;
  }
}
