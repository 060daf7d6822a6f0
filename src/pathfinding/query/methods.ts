import type { Guide } from '../core/a-star.ts';
import type { SearchTree } from '../core/search-tree.ts';
import type { Grid } from '../grid/grid.ts';
import { OctileGuide } from '../grid/octile.ts';
import { IGNORED_WALL_COST, type RuledGrid } from '../grid/ruled-grid.ts';
import { JumpSpace, whyNoJumps } from '../jump-points/jump-space.ts';
import { Runs } from '../jump-points/runs.ts';
import { LandmarkGuide } from '../landmarks/landmark-guide.ts';
import { Landmarks } from '../landmarks/landmarks.ts';
import type { Algorithm, FindOptions } from './options.ts';

/** What all the searches of one Pathfinder share. */
export interface Tables {
  landmarks?: Landmarks;
  runs?: Runs;
}

/** Picks what speeds A* up on a grid: the best guide that is exact, and jumps where they are. */
export class GridMethods {
  private readonly octile: OctileGuide;
  /** Tells the rate of the grid as it is now, without changing that of a search under way. */
  private probe: OctileGuide | undefined;
  /** The landmarks that the latest guide reads, if it reads any. */
  private consulted: Landmarks | undefined;
  private guide: LandmarkGuide | undefined;
  private jumps: JumpSpace | undefined;

  constructor(
    private readonly grid: Grid,
    private readonly tables: Tables,
    private readonly tree: SearchTree,
  ) {
    this.octile = new OctileGuide(grid);
  }

  prepare(): void {
    const { tables } = this;
    // Let go of the old tables first, so that two sets are never alive at once.
    tables.landmarks = this.consulted = this.guide = undefined;
    tables.landmarks = new Landmarks(this.grid, this.tree);
  }

  guideTo(start: number, goal: number, algorithm: Algorithm, ruled: RuledGrid | undefined): Guide {
    const { tables } = this;
    const opensWalls = ruled?.opensWalls;
    const octile = this.octile.aim(goal, opensWalls ? IGNORED_WALL_COST : Infinity);
    if (algorithm === 'landmarks') {
      if (!tables.landmarks) throw new Error("'landmarks' needs prepare() first");
      if (opensWalls) throw new RangeError("'landmarks' cannot cross ignored walls");
      if (!tables.landmarks.holds) this.prepare();
    }
    this.consulted = undefined;
    if (algorithm === 'astar' || opensWalls || !tables.landmarks?.holds) return octile;
    this.consulted = tables.landmarks;
    if (this.guide?.table !== tables.landmarks.table) {
      this.guide = new LandmarkGuide(tables.landmarks.table, octile);
    }
    return this.guide.aim(start, goal);
  }

  /** Whether the latest guide, if there was one, still overestimates nothing after edits. */
  guideHolds(ruled: RuledGrid | undefined): boolean {
    const opensWalls = ruled?.opensWalls;
    if (this.consulted && (opensWalls || !this.consulted.holds)) return false;
    this.probe ??= new OctileGuide(this.grid);
    return this.probe.aim(0, opensWalls ? IGNORED_WALL_COST : Infinity).rate >= this.octile.rate;
  }

  jumpsFor(
    start: number,
    goal: number,
    { algorithm, turnPenalty }: FindOptions,
    ruled: RuledGrid | undefined,
  ): JumpSpace | undefined {
    if (algorithm !== 'jump-points' && algorithm !== 'auto') return undefined;
    const { grid, tables } = this;
    const lack =
      ruled || turnPenalty ? 'a request without rules or a turnPenalty' : whyNoJumps(grid);
    if (lack && algorithm === 'auto') return undefined;
    if (lack) throw new RangeError(`'jump-points' needs ${lack}`);
    this.jumps ??= new JumpSpace(grid, (tables.runs ??= new Runs(grid)), this.tree);
    return this.jumps.aim(start, goal);
  }
}
