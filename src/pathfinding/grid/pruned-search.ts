import { AStar, type Heuristic } from '../core/a-star.ts';
import { lowestBit } from '../core/bits.ts';
import type { BucketQueue } from '../core/bucket-queue.ts';
import { inUnits, reversed } from '../core/space.ts';
import { type SearchTree, NONE } from '../dijkstra/search-tree.ts';
import type { Grid } from './grid.ts';
import { PrunedMoves } from './pruned-moves.ts';

/** The further a run gets ahead of the search, the likelier that a cheaper way will overwrite it. */
const LONGEST_RUN = 10;

/** With no estimate, A* is Dijkstra's algorithm. */
const NO_HEURISTIC: Heuristic = { estimate: ({ costs, count }) => void costs.fill(0, 0, count) };

interface Plan {
  heuristic?: Heuristic;
  backward?: boolean;
  /** Counts in whole units, so many to a cost of 1, as `inUnits` does. */
  scale?: number;
}

/**
 * Dijkstra's algorithm or A* on a plain grid, with two savings. It leaves out the steps that cannot
 * improve on the way through a cell's parent: on even ground, all but one or three of the eight. And
 * a cell whose only step is straight on does not wait its turn: the search runs through it, and
 * queues the end of the run. Such a cell is never marked as settled, but gets its least cost in time.
 */
export class PrunedSearch extends AStar {
  private backward = false;
  private scale = 0;
  private goal = NONE;
  /** The longest run that this search may make. */
  private limit = 0;

  constructor(
    private readonly grid: Grid,
    tree?: SearchTree,
    readonly prunedMoves = new PrunedMoves(grid),
    queue?: BucketQueue,
  ) {
    super(grid, NO_HEURISTIC, tree, queue);
  }

  /** Call before each search. */
  plan({ heuristic = NO_HEURISTIC, backward = false, scale = 0 }: Plan): this {
    const { grid, prunedMoves } = this;
    const space = backward ? reversed(grid) : grid;
    this.space = scale ? inUnits(space, scale) : space;
    this.heuristic = heuristic;
    this.backward = backward;
    this.scale = scale;
    this.goal = NONE;
    this.limit = LONGEST_RUN;
    prunedMoves.catchUp(scale);
    return this;
  }

  override runTo(goal: number): boolean {
    this.goal = goal;
    return super.runTo(goal);
  }

  /** Any cell may be the goal, so none can be run through. */
  override runUntil(isGoal: (node: number) => boolean): number {
    this.limit = 0;
    return super.runUntil(isGoal);
  }

  override expand(cell: number): void {
    const { backward, goal, prunedMoves, scale, steps, tree } = this;
    let moves = prunedMoves.leaving(cell, tree.parents[cell]);
    if (moves === NONE) return super.expand(cell);

    const { costs, diagonalCost, offsets } = this.grid;
    const best = tree.costs;
    steps.count = 0;
    for (; moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      const offset = offsets[direction];
      const length = direction < 4 ? 1 : diagonalCost;
      const turns = direction < 4 ? ~(1 << direction) : ~0;
      let cost = best[cell];
      for (let from = cell, left = this.limit; ; from += offset, left--) {
        const next = from + offset;
        const step = length * costs[backward ? from : next];
        cost += scale === 0 ? step : Math.floor(scale * step);
        if (cost >= best[next]) break;
        tree.reach(next, from, cost);
        const onward = prunedMoves.onward(next, direction);
        if (onward & turns || next === goal || left === 0) {
          if (this.heuristic === NO_HEURISTIC) this.queue.push(next, cost);
          else steps.nodes[steps.count++] = next;
          break;
        }
        if (onward === 0) break;
      }
    }
    if (steps.count > 0) this.enqueue(steps);
  }
}

/** Every cell's cost to the nearest goal. Each cell's parent is its next step, or NONE if it has none. */
export function floodTo(grid: Grid, [first, ...others]: Iterable<number>): SearchTree {
  const search = new PrunedSearch(grid).plan({ backward: true });
  search.tree.parents.fill(NONE);
  search.begin(first);
  for (const goal of others) search.addStart(goal);
  search.runTo(NONE);
  return search.tree;
}
