import { checkArguments, checkId } from '../core/checks.ts';
import { unreachable } from '../core/route.ts';
import type { Route } from '../dijkstra/dijkstra.ts';
import { NONE } from '../dijkstra/search-tree.ts';
import { Steps } from '../dijkstra/space.ts';
import { checkGrid, type Grid } from '../grid/grid.ts';
import { isWall, routeOffWall } from '../grid/wall-exits.ts';
import { Pocket } from './pocket.ts';
import { RepairQueue } from './repair-queue.ts';

/** The same steps in another order round to another sum. Such a change is not worth spreading. */
const ROUNDING = 2 ** -42;

/** How many cells are repaired for each that is explored from the walker's side. */
const REPAIRS_PER_LOOK = 64;

/**
 * D* Lite (Koenig and Likhachev): a cheapest route to one goal, kept up as the walker moves and the
 * grid is edited. It searches from the goal backward, and then redoes only what an edit has spoilt.
 */
export class DStarLite {
  /** @internal Each cell's cost to the goal, as its neighbours know it. */
  readonly g: Float64Array;
  /** What that cost should be, going by theirs. A cell needs repair while the two differ. */
  private readonly rhs: Float64Array;
  /** The neighbour that `rhs` goes by. */
  private readonly successors: Int32Array;
  private readonly queue: RepairQueue;
  private readonly stepsIn = new Steps();
  private readonly stepsOut = new Steps();
  private revision = -Infinity;

  constructor(
    private readonly grid: Grid,
    private readonly goal: number,
  ) {
    checkGrid(grid, 'DStarLite');
    checkArguments(
      arguments,
      2,
      'Write new DStarLite(grid, goalId). For options, use a Pathfinder',
    );
    checkId(goal, grid.size, 'Goal');
    this.g = new Float64Array(grid.size);
    this.rhs = new Float64Array(grid.size);
    this.successors = new Int32Array(grid.size);
    this.queue = new RepairQueue(grid, this.g, this.rhs);
  }

  /** A cheapest route on the grid as it is now. The walker may have moved anywhere. */
  routeFrom(walker: number): Route {
    const { grid, goal, successors } = this;
    checkArguments(arguments, 1, 'Write routeFrom(grid.id(x, y)). For options, use a Pathfinder');
    checkId(walker, grid.size, 'Start');
    if (walker === goal) return { status: 'found', nodes: [goal], cost: 0 };
    if (isWall(grid, goal)) return unreachable();
    if (isWall(grid, walker)) return routeOffWall(grid, walker, (cell) => this.routeFrom(cell));

    this.queue.follow(walker);
    this.#catchUp();
    if (!this.#repairFor(walker)) return unreachable();
    const nodes = [walker];
    for (let cell = walker; cell !== goal; cell = successors[cell]) nodes.push(successors[cell]);
    return { status: 'found', nodes, cost: this.g[walker] };
  }

  #catchUp(): void {
    const { grid } = this;
    const edited = grid.journal.since(this.revision);
    this.revision = grid.journal.revision;
    if (edited === undefined) this.#startAfresh();
    else for (const cell of edited) for (const near of grid.around(cell)) this.#lookAhead(near);
  }

  #startAfresh(): void {
    this.g.fill(Infinity);
    this.rhs.fill(Infinity);
    this.successors.fill(NONE);
    this.rhs[this.goal] = 0;
    this.queue.clear();
    this.queue.update(this.goal);
  }

  /** Says whether the walker has a route. */
  #repairFor(walker: number): boolean {
    const { g, rhs, queue } = this;
    // From the goal's side, only a whole flood shows that the walker is sealed in.
    let pocket: Pocket | undefined;
    for (let cell = queue.pop(), repairs = 1; cell !== NONE; cell = queue.pop(), repairs++) {
      if (rhs[cell] < g[cell]) this.#lower(cell);
      else this.#raise(cell);
      if (repairs % REPAIRS_PER_LOOK !== 0) continue;
      pocket ??= new Pocket(this.grid, walker);
      if (pocket.provesCutOffFrom(this.goal)) return false;
    }
    return g[walker] < Infinity;
  }

  /** Accepts a cheaper cost, and offers it to the cells that can step here. */
  #lower(cell: number): void {
    const { g, rhs, stepsIn } = this;
    g[cell] = rhs[cell];
    this.grid.stepsInto(cell, stepsIn);
    for (let i = 0; i < stepsIn.count; i++) {
      const origin = stepsIn.nodes[i];
      const cost = stepsIn.costs[i] + g[cell];
      if (cost < (1 - ROUNDING) * rhs[origin]) this.#goBy(origin, cell, cost);
    }
  }

  /** Withdraws a cost that no longer holds, and has the cells that went by it look again. */
  #raise(cell: number): void {
    const { stepsIn, successors } = this;
    this.g[cell] = Infinity;
    this.#lookAhead(cell);
    this.grid.stepsInto(cell, stepsIn);
    for (let i = 0; i < stepsIn.count; i++) {
      if (successors[stepsIn.nodes[i]] === cell) this.#lookAhead(stepsIn.nodes[i]);
    }
  }

  #lookAhead(cell: number): void {
    if (cell === this.goal) return;
    const { g, stepsOut } = this;
    let successor = NONE;
    let least = Infinity;
    this.grid.stepsFrom(cell, stepsOut);
    for (let i = 0; i < stepsOut.count; i++) {
      const next = stepsOut.nodes[i];
      const cost = stepsOut.costs[i] + g[next];
      // Downhill only, or the ends of a free link would vouch for each other after both are cut off.
      if (cost < least && g[next] < g[cell]) {
        successor = next;
        least = cost;
      }
    }
    this.#goBy(cell, successor, least);
  }

  #goBy(cell: number, successor: number, cost: number): void {
    const known = this.g[cell];
    this.rhs[cell] = Math.abs(cost - known) < ROUNDING * known ? known : cost;
    this.successors[cell] = successor;
    this.queue.update(cell);
  }
}
