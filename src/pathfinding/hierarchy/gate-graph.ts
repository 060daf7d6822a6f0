import type { Space, Steps } from '../dijkstra/space.ts';
import type { Grid } from '../grid/grid.ts';
import { gatesOf } from './gates.ts';
import { RegionSearch } from './region-search.ts';
import { Region } from './region.ts';
import { Tiling } from './tiling.ts';

/** The coarse map. Its nodes are the gates, the start and the goal, each under its cell's ID. */
export class GateGraph implements Space {
  readonly size: number;
  private readonly tiling: Tiling;
  private readonly regionSearch: RegionSearch;
  /** An edit empties a region's place, until a search next comes to it. */
  private readonly regions: (Region | undefined)[];
  private revision: number;
  private start = 0;
  private goal = 0;
  private readonly fromStart = new Map<number, number>();
  private readonly toGoal = new Map<number, number>();

  constructor(private readonly grid: Grid) {
    this.size = grid.size;
    this.tiling = new Tiling(grid);
    this.regionSearch = new RegionSearch(grid);
    this.revision = grid.editLog.revision;
    this.regions = Array.from({ length: this.tiling.count }, (_, id) => {
      const region = this.regionAfresh(id);
      for (const gate of region.gates.keys()) region.findLegsFrom(gate);
      return region;
    });
  }

  /** A leg is several steps long. */
  get typicalStepCost(): number {
    return 4 * this.grid.typicalStepCost;
  }

  /** Catches up with the grid, and joins a query's ends to the gates round them. */
  join(start: number, goal: number): void {
    this.catchUp();
    this.start = start;
    this.goal = goal;
    this.measure(start, 'forward', this.fromStart);
    this.measure(goal, 'backward', this.toGoal);
  }

  stepsFrom(cell: number, steps: Steps): void {
    const { grid } = this;
    steps.count = 0;
    for (const id of this.tiling.regionsAt(cell)) this.region(id).addLegs(cell, steps);
    if (cell === this.start) for (const [gate, cost] of this.fromStart) steps.add(gate, cost);
    const lastLeg = this.toGoal.get(cell);
    if (lastLeg !== undefined) steps.add(this.goal, lastLeg);
    for (const { farEnd, cost } of grid.links.at(cell)) {
      if (grid.costs[farEnd] < Infinity) steps.add(farEnd, cost);
    }
  }

  regionsAt(cell: number): Region[] {
    return this.tiling.regionsAt(cell).map((id) => this.region(id));
  }

  private catchUp(): void {
    const { grid, regions, tiling } = this;
    const edited = grid.editLog.since(this.revision);
    this.revision = grid.editLog.revision;
    if (edited === undefined) regions.fill(undefined);
    for (const cell of edited ?? []) {
      for (const id of tiling.regionsAt(cell)) regions[id] = undefined;
    }
  }

  /** Finds the legs between one end of the query and the gates, or the start, in its regions. */
  private measure(end: number, way: 'forward' | 'backward', legs: Map<number, number>): void {
    const { regionSearch, start } = this;
    const holdingStart = this.regionsAt(start);
    legs.clear();
    for (const region of this.regionsAt(end)) {
      const { bounds, gates } = region;
      regionSearch.flood(bounds, end, way);
      for (const cell of holdingStart.includes(region) ? [start, ...gates] : gates) {
        const cost = regionSearch.tree.costs[regionSearch.localCellOf(bounds, cell)];
        if (cost < (legs.get(cell) ?? Infinity)) legs.set(cell, cost);
      }
    }
  }

  private region(id: number): Region {
    return (this.regions[id] ??= this.regionAfresh(id));
  }

  private regionAfresh(id: number): Region {
    const bounds = this.tiling.boundsOf(id);
    return new Region(this.regionSearch, bounds, gatesOf(this.grid, bounds));
  }
}
