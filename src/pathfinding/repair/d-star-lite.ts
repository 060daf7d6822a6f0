import { checkArguments } from '../core/checks.ts';
import { unreachable } from '../core/route.ts';
import type { Route } from '../dijkstra/dijkstra.ts';
import { NONE } from '../dijkstra/search-tree.ts';
import { Steps, type Space } from '../dijkstra/space.ts';
import { checkGrid, type Grid } from '../grid/grid.ts';
import type { Cell } from '../grid/grid-layout.ts';
import { floodTo } from '../grid/pruned-search.ts';
import { isWall, routeOffWall } from '../grid/wall-exits.ts';

import { RepairQueue } from './repair-queue.ts';

/** The same step costs, added in another order, give a slightly different sum. A change this small is ignored. */
const ROUNDING = 2 ** -42;

/**
 * A search that has covered one cell in so many goes on to price them all, which is far quicker a cell.
 * Otherwise each new wall that makes the route dearer sends it over ground that it has never seen.
 */
const CELLS_PER_REPAIR_BEFORE_FLOOD = 512;
const MIN_REPAIRS_BEFORE_FLOOD = 256;

/** How many cells are repaired for each that is explored from the walker's side. */
const REPAIRS_PER_EXPLORED_CELL = 64;

/**
 * D* Lite (Koenig and Likhachev): a cheapest route to one goal, kept up as the walker moves and the
 * grid is edited. It searches from the goal backward, and then redoes only what an edit has changed.
 */
export class DStarLite {
  /** @internal Each cell's cost to the goal, as its neighbours know it. */
  readonly g: Float64Array;
  /** What that cost should be, given its neighbours' costs. A cell needs repair while the two differ. */
  private readonly rhs: Float64Array;
  /** The neighbour from which `rhs` was worked out. */
  private readonly successors: Int32Array;
  private readonly queue: RepairQueue;
  private readonly stepsIn = new Steps();
  private readonly stepsOut = new Steps();
  private readonly goal: number;
  private revision = -Infinity;
  /** How many more repairs may be made before every cell is priced. Infinity once they all are. */
  private repairsLeft = 0;

  constructor(
    private readonly grid: Grid,
    goal: Cell,
  ) {
    checkGrid(grid, 'DStarLite');
    checkArguments(arguments, 2, 'Write new DStarLite(grid, goal). For options, use a Pathfinder');
    this.goal = grid.idOf(goal, 'Goal');
    this.g = new Float64Array(grid.size);
    this.rhs = new Float64Array(grid.size);
    this.successors = new Int32Array(grid.size);
    this.queue = new RepairQueue(grid, this.g, this.rhs);
  }

  /** A cheapest route on the grid as it is now. The walker may have moved anywhere. */
  routeFrom(start: Cell): Route {
    const { grid, goal, successors } = this;
    checkArguments(arguments, 1, 'Write routeFrom({ x, y }). For options, use a Pathfinder');
    const walker = grid.idOf(start, 'Start');
    if (walker === goal) return { status: 'found', nodes: [goal], cost: 0 };
    if (isWall(grid, goal)) return unreachable();
    if (isWall(grid, walker)) return routeOffWall(grid, walker, (cell) => this.routeFrom(cell));

    this.queue.follow(walker);
    this.catchUp();
    if (!this.repairFor(walker)) return unreachable();
    const nodes = [walker];
    for (let cell = walker; cell !== goal; cell = successors[cell]) nodes.push(successors[cell]);
    return { status: 'found', nodes, cost: this.g[walker] };
  }

  private catchUp(): void {
    const { grid } = this;
    const edited = grid.editLog.since(this.revision);
    this.revision = grid.editLog.revision;
    if (edited === undefined) this.startAfresh();
    else
      for (const cell of edited) for (const near of grid.around(cell)) this.chooseSuccessor(near);
  }

  private startAfresh(): void {
    this.g.fill(Infinity);
    this.rhs.fill(Infinity);
    this.successors.fill(NONE);
    this.rhs[this.goal] = 0;
    this.queue.clear();
    this.queue.update(this.goal);
    this.repairsLeft = Math.max(
      MIN_REPAIRS_BEFORE_FLOOD,
      Math.ceil(this.grid.size / CELLS_PER_REPAIR_BEFORE_FLOOD),
    );
  }

  private priceEveryCell(): void {
    const { costs, parents } = floodTo(this.grid, [this.goal]);
    this.g.set(costs);
    this.rhs.set(costs);
    this.successors.set(parents);
    this.queue.clear();
    this.repairsLeft = Infinity;
  }

  /** Says whether the walker has a route. */
  private repairFor(walker: number): boolean {
    const { g, rhs, queue } = this;
    // A search from the goal must cover the whole map to show that the walker is sealed in. A slow
    // search from the walker's side, run alongside, shows it much sooner when the room is small.
    let reachable: ReachableCells | undefined;
    for (let cell = queue.pop(), repairs = 1; cell !== NONE; cell = queue.pop(), repairs++) {
      if (this.repairsLeft-- === 0) this.priceEveryCell();
      else if (rhs[cell] < g[cell]) this.lower(cell);
      else this.raise(cell);
      if (repairs % REPAIRS_PER_EXPLORED_CELL !== 0) continue;
      reachable ??= new ReachableCells(this.grid, walker);
      if (reachable.provesCutOffFrom(this.goal)) return false;
    }
    return g[walker] < Infinity;
  }

  /** Accepts a cheaper cost, and offers it to the cells that can step here. */
  private lower(cell: number): void {
    const { g, rhs, stepsIn } = this;
    g[cell] = rhs[cell];
    this.grid.stepsInto(cell, stepsIn);
    for (let i = 0; i < stepsIn.count; i++) {
      const origin = stepsIn.nodes[i];
      const cost = stepsIn.costs[i] + g[cell];
      if (cost < (1 - ROUNDING) * rhs[origin]) this.setSuccessor(origin, cell, cost);
    }
  }

  /** Withdraws a cost that no longer holds, and has the cells that stepped here choose again. */
  private raise(cell: number): void {
    const { stepsIn, successors } = this;
    this.g[cell] = Infinity;
    this.chooseSuccessor(cell);
    this.grid.stepsInto(cell, stepsIn);
    for (let i = 0; i < stepsIn.count; i++) {
      if (successors[stepsIn.nodes[i]] === cell) this.chooseSuccessor(stepsIn.nodes[i]);
    }
  }

  private chooseSuccessor(cell: number): void {
    if (cell === this.goal) return;
    const { g, stepsOut } = this;
    let successor = NONE;
    let least = Infinity;
    this.grid.stepsFrom(cell, stepsOut);
    for (let i = 0; i < stepsOut.count; i++) {
      const next = stepsOut.nodes[i];
      const cost = stepsOut.costs[i] + g[next];
      // The successor must be nearer the goal. Otherwise the two ends of a link that costs 0 would
      // each name the other, and keep their costs after both are cut off.
      if (cost < least && g[next] < g[cell]) {
        successor = next;
        least = cost;
      }
    }
    this.setSuccessor(cell, successor, least);
  }

  private setSuccessor(cell: number, successor: number, cost: number): void {
    const known = this.g[cell];
    this.rhs[cell] = Math.abs(cost - known) < ROUNDING * known ? known : cost;
    this.successors[cell] = successor;
    this.queue.update(cell);
  }
}

/** What a walker can reach, explored a cell at a time in the hope of proving it sealed in. */
class ReachableCells {
  private readonly cells: Set<number>;
  /** A set's iterator also visits what is added later, so it serves as the queue. */
  private readonly unexplored: Iterator<number>;
  private readonly steps = new Steps();

  constructor(
    private readonly space: Space,
    walker: number,
  ) {
    this.cells = new Set([walker]);
    this.unexplored = this.cells.values();
  }

  /** Explores one more cell. True once there is none left, and `goal` was not among them. */
  provesCutOffFrom(goal: number): boolean {
    const { cells, steps } = this;
    const next = this.unexplored.next();
    if (next.done) return !cells.has(goal);
    this.space.stepsFrom(next.value, steps);
    for (let i = 0; i < steps.count; i++) cells.add(steps.nodes[i]);
    return false;
  }
}
