import { BucketQueue } from '../core/bucket-queue.ts';
import { AStar, type Heuristic } from '../core/a-star.ts';
import { BlindSearch, isBlind } from '../core/blind-search.ts';
import { stepCostsOf, unreachable } from '../core/route.ts';
import { reversed } from '../core/space.ts';
import { Dijkstra, type Route } from '../dijkstra/dijkstra.ts';
import { NONE, SearchTree } from '../dijkstra/search-tree.ts';
import type { Space } from '../dijkstra/space.ts';
import type { Graph } from '../graph.ts';
import { fillIn } from '../grid/fill-in.ts';
import { Grid } from '../grid/grid.ts';
import { hasEnoughPrecision } from '../grid/pruned-moves.ts';
import { nearestReached } from '../grid/nearest.ts';
import type { RuledGrid } from '../grid/ruled-grid.ts';
import { PrunedSearch } from '../grid/pruned-search.ts';
import { TurnSpace } from '../grid/turn-space.ts';
import { isWall, startingAt } from '../grid/wall-exits.ts';
import type { JumpSpace } from '../jump-points/jump-space.ts';
import { isInRange } from './goals.ts';
import { GridMethods, type SharedTables } from './methods.ts';
import { gridFor, limitOf, type Algorithm, type FindOptions } from './options.ts';

/** What a search writes to. Nothing in it is needed once the search has been answered. */
export interface SearchMemory {
  readonly tree: SearchTree;
  readonly queue: BucketQueue;
}

export function searchMemory(size: number): SearchMemory {
  return { tree: new SearchTree(size), queue: new BucketQueue() };
}

/** One search at a time, set up with the method that a request calls for. */
export class Searcher {
  /** The search that `begin` set up. */
  search!: Dijkstra;
  readonly methods: GridMethods | undefined;
  private readonly pruned: PrunedSearch | undefined;
  /** The steps from cell to cell under the request's rules. */
  private cells!: Space;
  private jumps: JumpSpace | undefined;
  private turns: TurnSpace | undefined;
  private turnTree: SearchTree | undefined;
  private goal = 0;
  private within = 0;
  private partialAllowed = false;
  /** The most that the route may cost. */
  limit = Infinity;
  /** The node at which the search ends. With `within`, it is known only once one is settled. */
  private target = 0;

  /** A search that is `watched` offers every neighbour, as the textbooks do. */
  constructor(
    private readonly map: Grid | Graph,
    tables: SharedTables,
    /** The searches over cells take turns, so they share it. */
    private readonly memory: SearchMemory,
    watched = false,
  ) {
    const { tree, queue } = memory;
    if (!(map instanceof Grid)) return;
    this.methods = new GridMethods(map, tables, tree);
    if (!watched) this.pruned = new PrunedSearch(map, tree, undefined, queue);
  }

  /** `everyCell` is for a partial route. It rules out jumps, because the search may have to end anywhere. */
  begin(
    start: number,
    goal: number,
    options: FindOptions,
    ruled: RuledGrid | undefined,
    everyCell = false,
  ): void {
    const { algorithm = 'auto', turnPenalty, within = 0 } = options;
    this.goal = goal;
    this.within = within;
    this.partialAllowed = everyCell;
    this.limit = limitOf(options);
    let heuristic = this.heuristicFor(start, goal, algorithm, ruled);
    // A partial route compares cells that are not the goal. If the goal is extremely dear to reach, the
    // landmarks' estimate is so large that adding those cells' costs to it would lose them to rounding.
    // Landmarks also have no distances for a goal on a wall. Plain A* serves in both cases.
    if (heuristic && everyCell) {
      const grid = gridFor('partial', this.map);
      if (!hasEnoughPrecision(grid) || isWall(grid, goal))
        heuristic = this.heuristicFor(start, goal, 'astar', ruled);
    }
    // Only Dijkstra's order settles every cell within the budget before any that is over it.
    if (everyCell && this.limit < Infinity) heuristic = undefined;
    this.jumps = everyCell ? undefined : this.methods?.jumpsFor(start, goal, options, ruled);
    this.cells = ruled ?? this.startingAt(this.map, start);
    const space = this.jumps ? this.startingAt(this.jumps, start) : this.cells;
    this.turns = turnPenalty
      ? new TurnSpace(gridFor('turnPenalty', this.map), space, goal, turnPenalty)
      : undefined;
    const { turns } = this;
    this.search = turns
      ? this.overTurns(turns, heuristic)
      : this.overCells(space, heuristic, algorithm);
    this.search.begin(turns?.restingOn(start) ?? start);
    this.target = turns?.restingOn(goal) ?? goal;
  }

  /** Begins a search with no goal. */
  floodFrom(start: number, ruled: RuledGrid | undefined): Dijkstra {
    const space = ruled ?? this.startingAt(this.map, start);
    const search = this.overCells(space, undefined, 'dijkstra');
    search.begin(start);
    return search;
  }

  /** Begins a search that runs backward from all the goals at once. */
  floodTo([first, ...others]: readonly number[], ruled: RuledGrid | undefined): Dijkstra {
    const search =
      this.pruned && !ruled
        ? this.pruned.plan({ backward: true })
        : this.overCells(reversed(ruled ?? this.map), undefined, 'dijkstra');
    search.begin(first);
    for (const goal of others) search.addStart(goal);
    return search;
  }

  get isJumping(): boolean {
    return this.jumps !== undefined;
  }

  /** Runs the search to its end, from both ends if that is quicker, and gives its answer. */
  run(start: number): Route {
    const { pruned, search, target } = this;
    if (this.within > 0 || this.limit < Infinity)
      return this.answerAt(search.runUntil((node) => this.endsAt(node)));
    const route = search === pruned && this.methods!.routeFromBothEnds(pruned, start, target);
    // A search that has one node to look for can run through cells without settling them.
    return route || this.answerAt(search.runTo(target) ? target : NONE);
  }

  /** Whether a node that has just been settled ends the search, as a goal or by being over budget. */
  endsAt(node: number): boolean {
    const { map, within } = this;
    if (node === this.target || this.search.tree.costs[node] > this.limit) return true;
    return within > 0 && isInRange(map as Grid, this.cellOf(node), this.goal, within);
  }

  /** The answer of a search that ended at `node`. */
  answerAt(node: number): Route {
    if (node === NONE || this.search.tree.costs[node] > this.limit) {
      return this.partialAllowed ? this.partial() : unreachable();
    }
    this.target = node;
    return this.routeTo(node, 'found');
  }

  /** The partial route, once a search of every cell has run out of nodes or of budget. */
  partial(): Route {
    const { tree } = this.search;
    const reached = tree.reached().filter((node) => tree.costs[node] <= this.limit);
    return this.routeTo(this.nearestOf(reached), 'partial');
  }

  /**
   * Searches until every one of `ends` is settled, or until nothing is left, and gives the route to
   * the settled cell nearest the goal. No cell that can be reached may be nearer than `ends` are.
   */
  runToNearest(ends: readonly number[]): Route {
    const unsettled = new Set(ends);
    const settled: number[] = [];
    this.search.runUntil((node) => {
      settled.push(node);
      return unsettled.delete(this.cellOf(node)) && unsettled.size === 0;
    });
    const nearest = this.nearestOf(settled);
    return this.routeTo(nearest, this.cellOf(nearest) === this.goal ? 'found' : 'partial');
  }

  /** What the found route costs on the map as it is now; Infinity if it can no longer be taken. */
  currentCost(): number {
    const nodes = this.turns
      ? this.search.tree.pathTo(this.target)
      : this.answerAt(this.target).nodes;
    return stepCostsOf(this.turns ?? this.cells, nodes).reduce((sum, cost) => sum + cost, 0);
  }

  cellOf(node: number): number {
    return this.turns?.cellOf(node) ?? node;
  }

  /** The node by which a cell has been reached most cheaply. */
  nodeOf(cell: number): number {
    const { costs } = this.search.tree;
    const nodes = this.turns?.nodesOf(cell) ?? [cell];
    return nodes.reduce((best, node) => (costs[node] <= costs[best] ? node : best));
  }

  private nearestOf(nodes: Iterable<number>): number {
    const cellOf = (node: number): number => this.cellOf(node);
    const grid = gridFor('partial', this.map);
    return nearestReached(grid, nodes, this.search.tree.costs, this.goal, cellOf);
  }

  private startingAt(space: Space, start: number): Space {
    return this.map instanceof Grid ? startingAt(space, this.map, start) : space;
  }

  private routeTo(end: number, status: Route['status']): Route {
    const { jumps, turns } = this;
    const { tree } = this.search;
    let nodes = tree.pathTo(end);
    if (jumps) nodes = fillIn(this.map as Grid, nodes);
    if (turns) {
      // Coming to rest on the goal is a step that moves nowhere.
      nodes = nodes.map((node) => turns.cellOf(node)).filter((cell, i, all) => cell !== all[i - 1]);
    }
    return { status, nodes, cost: tree.costs[end] };
  }

  /** A graph has no geometry to estimate by, and A* without an estimate is Dijkstra's algorithm. */
  private heuristicFor(
    start: number,
    goal: number,
    algorithm: Algorithm,
    ruled: RuledGrid | undefined,
  ): Heuristic | undefined {
    if (algorithm === 'landmarks' || algorithm === 'jump-points') gridFor(algorithm, this.map);
    else if (algorithm !== 'astar' && algorithm !== 'auto') return undefined;
    return this.methods?.heuristicFor(start, goal, algorithm, this.within, ruled);
  }

  private overCells(
    space: Space,
    heuristic: Heuristic | undefined,
    algorithm: Algorithm,
  ): Dijkstra {
    const { tree, queue } = this.memory;
    if (isBlind(algorithm)) return new BlindSearch(space, algorithm, tree);
    if (this.pruned && space === this.map) return this.pruned.plan({ heuristic });
    if (heuristic) return new AStar(space, heuristic, tree, queue);
    return new Dijkstra(space, queue, tree);
  }

  private overTurns(turns: TurnSpace, heuristic: Heuristic | undefined): Dijkstra {
    const tree = (this.turnTree ??= new SearchTree(turns.size));
    return heuristic
      ? new AStar(turns, turns.adapt(heuristic), tree)
      : new Dijkstra(turns, new BucketQueue(), tree);
  }
}
