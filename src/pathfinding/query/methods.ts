import type { Heuristic } from '../core/a-star.ts';
import { cornerSearchFor, type CornerSearch } from '../corners/corner-search.ts';
import type { Route } from '../dijkstra/dijkstra.ts';
import type { SearchTree } from '../dijkstra/search-tree.ts';
import type { Grid } from '../grid/grid.ts';
import { OctileHeuristic } from '../grid/octile.ts';
import { PrunedSearch } from '../grid/pruned-search.ts';
import { forcesTurn } from '../grid/pruning-table.ts';
import { IGNORED_WALL_COST, type RuledGrid } from '../grid/ruled-grid.ts';
import { isWall } from '../grid/wall-exits.ts';
import { JumpSpace, whyNoJumps, whyNotUniform } from '../jump-points/jump-space.ts';
import { JumpDistances } from '../jump-points/jump-distances.ts';
import { searchFromBothEnds } from '../landmarks/bidirectional-search.ts';
import { LandmarkHeuristic } from '../landmarks/landmark-heuristic.ts';
import { Landmarks } from '../landmarks/landmarks.ts';
import { goalsOf, isInRange } from './goals.ts';
import type { Algorithm, FindOptions } from './options.ts';

/** Jumps read a table of the whole grid, which takes longer to fill than a trip of so many steps to search. */
const LONGEST_SHORT_TRIP = 32;
/** In multiples of the cheapest cell's cost. On a shorter trip, a search from both ends saves nothing. */
const LEAST_TRIP_FROM_BOTH_ENDS = 400;

/** What all the searches of one Pathfinder share. */
export interface SharedTables {
  landmarks?: Landmarks;
  corners?: CornerSearch;
  distances?: JumpDistances;
}

/** Picks what speeds A* up on a grid: the best heuristic that is exact, and jumps where they are. */
export class GridMethods {
  private readonly octile: OctileHeuristic;
  /** The landmarks that the latest heuristic reads, if it reads any. */
  private landmarksInUse: Landmarks | undefined;
  private heuristic: LandmarkHeuristic | undefined;
  private backward: PrunedSearch | undefined;

  constructor(
    private readonly grid: Grid,
    private readonly tables: SharedTables,
    private readonly tree: SearchTree,
  ) {
    this.octile = new OctileHeuristic(grid);
  }

  prepare(): void {
    const { tables } = this;
    // Let go of the old tables first, so that two sets are never alive at once.
    tables.landmarks = tables.corners = undefined;
    this.landmarksInUse = this.heuristic = this.backward = undefined;
    tables.corners = cornerSearchFor(this.grid);
    tables.landmarks = new Landmarks(this.grid, this.tree, tables.corners !== undefined);
  }

  /** The answer from the graph of corners, if there is one, the grid is as it was prepared and the request is plain. */
  routeByCorners(start: number, goal: number, options: FindOptions): Route | undefined {
    const { grid } = this;
    const { corners, landmarks } = this.tables;
    if (!corners || (options.algorithm ?? 'auto') !== 'auto') return undefined;
    if (options.within || options.turnPenalty || options.budget !== undefined) return undefined;
    if (isWall(grid, start) || !landmarks!.hasSameCosts || whyNotUniform(grid)) return undefined;
    return corners.route(start, goal);
  }

  heuristicFor(
    start: number,
    goal: number,
    algorithm: Algorithm,
    within: number,
    ruled: RuledGrid | undefined,
  ): Heuristic {
    const { tables } = this;
    const opensWalls = ruled?.opensWalls;
    const octile = this.octile.aim(goal, opensWalls ? IGNORED_WALL_COST : Infinity, within);
    if (algorithm === 'landmarks') {
      if (!tables.landmarks) throw new Error("'landmarks' needs prepare() first");
      if (opensWalls) throw new RangeError("'landmarks' cannot cross ignored walls");
      if (!tables.landmarks.isValid) this.prepare();
    }
    this.landmarksInUse = undefined;
    if (algorithm === 'astar' || opensWalls || !tables.landmarks?.isValid) return octile;
    this.landmarksInUse = tables.landmarks;
    if (this.heuristic?.landmarks !== tables.landmarks) {
      this.heuristic = new LandmarkHeuristic(tables.landmarks, octile);
    }
    // The table holds nothing for a wall, and a route ends on none.
    const open = goalsOf(this.grid, [goal], within).filter((cell) => !isWall(this.grid, cell));
    this.heuristic.aim(start, open.length > 0 ? open : [goal]);
    return this.heuristic;
  }

  /** The answer of a search from both ends, if the trip is long and `forward` was planned with landmarks. */
  routeFromBothEnds(forward: PrunedSearch, start: number, goal: number): Route | undefined {
    const { grid, heuristic } = this;
    // On uniform ground, the tables of jumps or corners take the memory that a second search would need.
    if (forward.heuristic !== heuristic || !whyNotUniform(grid)) return undefined;
    const estimate = heuristic.at(start) / heuristic.landmarks.scale;
    if (estimate < LEAST_TRIP_FROM_BOTH_ENDS * grid.typicalStepCost) return undefined;
    this.backward ??= new PrunedSearch(grid, undefined, forward.prunedMoves);
    return searchFromBothEnds(forward, this.backward, heuristic, start, goal);
  }

  /** Whether the latest heuristic, if there was one, still overestimates nothing after edits. */
  isHeuristicValid(ruled: RuledGrid | undefined): boolean {
    const opensWalls = ruled?.opensWalls;
    if (this.landmarksInUse && (opensWalls || !this.landmarksInUse.isValid)) return false;
    // A second heuristic tells the grid's rate now, without changing that of the search under way.
    return (
      new OctileHeuristic(this.grid).aim(0, opensWalls ? IGNORED_WALL_COST : Infinity).rate >=
      this.octile.rate
    );
  }

  jumpsFor(
    start: number,
    goal: number,
    { algorithm = 'auto', turnPenalty, within, size = 1 }: FindOptions,
    ruled: RuledGrid | undefined,
  ): JumpSpace | undefined {
    if (algorithm !== 'jump-points' && algorithm !== 'auto') return undefined;
    const { grid, tables } = this;
    if (algorithm === 'auto' && isInRange(grid, start, goal, LONGEST_SHORT_TRIP)) return undefined;
    const option =
      (within && 'within') ||
      (turnPenalty && 'a turnPenalty') ||
      (size > 1 && 'a size') ||
      (ruled && 'rules');
    const lack = option ? `a request without ${option}` : whyNoJumps(grid);
    if (lack && algorithm === 'auto') return undefined;
    if (lack) throw new RangeError(`'jump-points' needs ${lack}`);
    tables.distances ??= new JumpDistances(grid, (cell, arrival) =>
      forcesTurn(arrival, grid.movesFrom(cell)),
    );
    return new JumpSpace(grid, tables.distances, this.tree, start, goal);
  }
}
