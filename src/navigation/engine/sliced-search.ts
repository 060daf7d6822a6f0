import type { Grid } from '../../pathfinding/index.ts';
import { Dijkstra, type Space } from '../../pathfinding/dijkstra/index.ts';
import { BucketQueue, AStar, NONE, type SearchTree } from '../../pathfinding/internal.ts';
import { TickHeuristic } from './tick-heuristic.ts';

/** Work that pauses at each `yield`. The map may be edited during any pause. */
export type Sliced<Result> = Generator<void, Result, void>;

export interface ExploredCells {
  readonly open: Int32Array;
  readonly closed: Int32Array;
}

/** How many nodes are settled between pauses: a fraction of a millisecond. */
const NODES_PER_SLICE = 512;

export function withoutPause<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The working memory for one sliced search at a time. */
export class SlicedSearch {
  readonly tree: SearchTree;
  private readonly dijkstra: Dijkstra;
  private readonly aStar: AStar;
  private readonly heuristic: TickHeuristic;

  constructor(grid: Grid, tree?: SearchTree) {
    this.dijkstra = new Dijkstra(grid, new BucketQueue(), tree);
    this.tree = this.dijkstra.tree;
    this.heuristic = new TickHeuristic(grid);
    this.aStar = new AStar(grid, this.heuristic, this.tree);
  }

  /** Dijkstra's algorithm, up to the first node that passes `isEnd`. Returns that node, or NONE. */
  flood(space: Space, starts: readonly number[], isEnd: (node: number) => boolean): Sliced<number> {
    const { dijkstra } = this;
    dijkstra.space = space;
    dijkstra.begin(starts[0]);
    for (const start of starts.slice(1)) dijkstra.addStart(start);
    return run(dijkstra, isEnd);
  }

  /** The route to the cheapest of some goals, by Dijkstra's algorithm. */
  *nearest(space: Space, start: number, goals: readonly number[]): Sliced<number[] | undefined> {
    const ends = new Set(goals);
    return this.pathTo(yield* this.flood(space, [start], (node) => ends.has(node)));
  }

  /** The route to one goal, by A*. */
  *toward(space: Space, start: number, goal: number): Sliced<number[] | undefined> {
    this.heuristic.aim(goal);
    this.aStar.space = space;
    this.aStar.begin(start);
    return this.pathTo(yield* run(this.aStar, (node) => node === goal));
  }

  /** What the latest search saw. */
  explored(): ExploredCells {
    const { settled } = this.tree;
    const reached = this.tree.reached();
    return {
      open: reached.filter((cell) => settled[cell] === 0),
      closed: reached.filter((cell) => settled[cell] === 1),
    };
  }

  private pathTo(end: number): number[] | undefined {
    return end === NONE ? undefined : this.tree.pathTo(end);
  }
}

function* run(search: Dijkstra, isEnd: (node: number) => boolean): Sliced<number> {
  let left = NODES_PER_SLICE;
  const isEndOrPause = (node: number): boolean => isEnd(node) || --left === 0;
  for (; ; left = NODES_PER_SLICE) {
    const node = search.runUntil(isEndOrPause);
    if (left > 0) return node;
    search.expand(node);
    yield;
  }
}
