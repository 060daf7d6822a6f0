import { lowestBit } from '../core/bits.ts';
import { checkAmount, checkId, shown } from '../core/checks.ts';
import { itemsOf } from '../core/iterables.ts';
import type { ReversibleSpace } from '../core/space.ts';
import type { Steps } from '../dijkstra/space.ts';
import { DX, LENGTH } from './directions.ts';
import type { Grid } from './grid.ts';
import { computeMoves } from './moves.ts';
import type { Rules } from './rules.ts';

/** What a wall costs once it is ignored. */
export const IGNORED_WALL_COST = 1;

/** A grid under one request's rules. */
export class RuledGrid implements ReversibleSpace {
  readonly size: number;
  readonly typicalStepCost: number;
  private readonly blocked: ReadonlySet<number>;
  private readonly ignored: ReadonlySet<number>;
  private readonly filter: Rules['filter'];
  private readonly layers: readonly ArrayLike<number>[];
  private readonly aroundIgnored: ReadonlySet<number>;

  constructor(
    private readonly grid: Grid,
    { blocked, ignored, filter, layers }: Rules,
  ) {
    this.size = grid.size;
    this.typicalStepCost = grid.typicalStepCost;
    this.blocked = new Set(itemsOf(blocked ?? [], 'blocked'));
    this.ignored = new Set(itemsOf(ignored ?? [], 'ignored'));
    if (filter !== undefined && filter !== null && typeof filter !== 'function') {
      throw new TypeError(`filter must be a function of (cost, id), not ${shown(filter)}`);
    }
    this.filter = filter;
    this.layers = itemsOf(layers ?? [], 'layers');
    for (const cell of this.blocked) checkId(cell, grid.size, 'Blocked cell');
    for (const cell of this.ignored) checkId(cell, grid.size, 'Ignored cell');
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
  }

  /** Other rules only make routes dearer, so what is known of the grid still bounds them. */
  get opensWalls(): boolean {
    for (const cell of this.ignored) if (this.grid.costs[cell] === Infinity) return true;
    return false;
  }

  isWall(cell: number): boolean {
    return this.baseCostAt(cell) === Infinity;
  }

  /** The cost of entering a cell; Infinity if it is a wall or forbidden. */
  costAt(cell: number): number {
    return this.baseCostAt(cell) + this.surchargeAt(cell);
  }

  stepsFrom(cell: number, steps: Steps): void {
    steps.count = 0;
    for (let moves = this.movesAt(cell); moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      offer(steps, cell + this.grid.offsets[direction], this.stepCost(cell, direction));
    }
    for (const { farEnd, cost } of this.grid.links.at(cell)) {
      offer(steps, farEnd, cost + this.linkSurcharge(cell, farEnd));
    }
  }

  stepsInto(cell: number, steps: Steps): void {
    steps.count = 0;
    for (let direction = 0; direction < 8; direction++) {
      const origin = cell - this.grid.offsets[direction];
      if (origin < 0 || origin >= this.size) continue;
      if (!(this.movesAt(origin) & (1 << direction))) continue;
      offer(steps, origin, this.stepCost(origin, direction));
    }
    for (const { farEnd, costBack } of this.grid.links.at(cell)) {
      offer(steps, farEnd, costBack + this.linkSurcharge(farEnd, cell));
    }
  }

  private movesAt(cell: number): number {
    const { grid, ignored } = this;
    return this.aroundIgnored.has(cell) ? computeMoves(grid, cell, ignored) : grid.moves[cell];
  }

  private stepCost(from: number, direction: number): number {
    const to = from + this.grid.offsets[direction];
    const dx = DX[direction];
    const cutsCorner = direction >= 4 && (this.forbids(from + dx) || this.forbids(to - dx));
    return cutsCorner ? Infinity : LENGTH[direction] * this.costAt(to);
  }

  private linkSurcharge(from: number, to: number): number {
    const open = Math.max(this.baseCostAt(from), this.baseCostAt(to)) < Infinity;
    return open ? this.surchargeAt(to) : Infinity;
  }

  private forbids(cell: number): boolean {
    return this.surchargeAt(cell) === Infinity;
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
  surchargeAt(cell: number): number {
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

function offer(steps: Steps, node: number, cost: number): void {
  if (cost < Infinity) steps.add(node, cost);
}
