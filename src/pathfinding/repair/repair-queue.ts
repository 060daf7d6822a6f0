import { TIE_BREAK } from '../core/a-star.ts';
import { BinaryHeap } from '../dijkstra/binary-heap.ts';
import { NONE } from '../dijkstra/search-tree.ts';
import { Steps } from '../dijkstra/space.ts';
import type { Grid } from '../grid/grid.ts';
import { OctileHeuristic } from '../grid/octile.ts';

/**
 * A cost that is too low must be withdrawn before any is built on it, and before the search stops.
 * Its key ties with theirs, give or take rounding, so it gets a head start far wider than that.
 */
const WITHDRAWAL_PRIORITY = 1 - 2 ** -24;

/** How many tiles the walker may cover before the drift in the keys would cost them precision. */
const MAX_DRIFT = 4096;

/**
 * The cells whose `g` and `rhs` disagree, ordered by the cost of a route from the walker through
 * them to the goal. When the walker moves, the old keys stay: new ones are raised instead, by the
 * most that any old one can have fallen.
 */
export class RepairQueue {
  /** What is added to every new key: the paper's k_m. */
  private drift = 0;
  private walker = 0;
  /** The estimate for one tile when the keys were made. */
  private rate = 0;
  private readonly heap = new BinaryHeap();
  private readonly heuristic: OctileHeuristic;
  private readonly probe = new Steps();

  constructor(
    private readonly grid: Grid,
    private readonly g: Float64Array,
    private readonly rhs: Float64Array,
  ) {
    this.heuristic = new OctileHeuristic(grid);
    this.probe.count = 1;
  }

  clear(): void {
    this.heap.clear();
  }

  /** Call after the walker moves or the grid is edited, before anything else. */
  follow(walker: number): void {
    // Cheaper ground or a new link can change the rate.
    const { rate } = this.heuristic.aim(walker);
    this.drift += this.estimate(this.walker);
    this.walker = walker;
    // Edits far from the route leave entries that are never popped.
    const cluttered = this.heap.size > 2 * this.grid.size;
    if (rate !== this.rate || this.drift > MAX_DRIFT * rate || cluttered) this.rekey();
    this.rate = rate;
  }

  /** Queues `cell` if it needs repair. Older entries for it may stay. */
  update(cell: number): void {
    if (this.g[cell] !== this.rhs[cell]) this.heap.push(cell, this.keyOf(cell));
  }

  /** Removes and returns the next cell to repair, or NONE if no other can matter to the walker. */
  pop(): number {
    const { g, heap, rhs, walker } = this;
    const limit = g[walker] === rhs[walker] ? g[walker] + this.drift : Infinity;
    while (heap.size > 0 && heap.topKey < limit) {
      const queuedAt = heap.topKey;
      const cell = heap.pop();
      if (g[cell] === rhs[cell]) continue;
      const key = this.keyOf(cell);
      if (key <= queuedAt) return cell;
      heap.push(cell, key);
    }
    return NONE;
  }

  private keyOf(cell: number): number {
    const g = this.g[cell];
    const rhs = this.rhs[cell];
    const key = Math.min(g, rhs) + this.estimate(cell) + this.drift;
    // Free links make keys of 0, which no factor can lower.
    return g < rhs ? WITHDRAWAL_PRIORITY * key - Number.MIN_VALUE : key;
  }

  private estimate(cell: number): number {
    this.probe.nodes[0] = cell;
    this.heuristic.estimate(this.probe);
    return TIE_BREAK * this.probe.costs[0];
  }

  private rekey(): void {
    const cells = new Set<number>();
    while (this.heap.size > 0) cells.add(this.heap.pop());
    this.drift = 0;
    for (const cell of cells) this.update(cell);
  }
}
