import { Dijkstra, type Space } from '../pathfinding/dijkstra/index.ts';
import type { Grid } from '../pathfinding/index.ts';
import { BucketQueue, NONE, Steps } from '../pathfinding/internal.ts';
import { TICKS_PER_COST, TickSpace, toTicks } from '../station/ticks.ts';
import type { Answer, SparseLayer } from './request.ts';

/** About a millisecond's work, and several times the floor that a screen shows at the default zoom. */
export const MAX_NEARBY_CELLS = 4096;

/**
 * The player's exact route, if a search finds it among the few thousand cells nearest the start. It is
 * the route that the worker would give, but it can be shown in the next frame. After an input, a
 * browser may hold the worker's answer back for several frames.
 */
export function nearbyRoute(
  grid: Grid,
  radiation: SparseLayer,
  start: number,
  goals: readonly number[],
): Answer | undefined {
  const space = new RenumberedSpace(grid, radiation);
  const search = new Dijkstra(space, new BucketQueue());
  search.begin(space.nodeOf(start));
  const end = search.runUntil((node) => space.isFull || goals.includes(space.cells[node]));
  if (end === NONE || space.isFull) return undefined;
  const cells = Int32Array.from(search.tree.pathTo(end), (node) => space.cells[node]);
  return { status: 'found', cells };
}

/** Numbers cells in the order in which a search meets them, so that its tables need not span the map. */
class RenumberedSpace implements Space {
  readonly size = MAX_NEARBY_CELLS;
  readonly typicalStepCost = TICKS_PER_COST;
  /** Each node's cell. */
  readonly cells: number[] = [];
  /** Whether the numbers have run out. Steps are then left out, so the search must give up. */
  isFull = false;
  private readonly nodes = new Map<number, number>();
  private readonly ground: TickSpace;
  private readonly cellSteps = new Steps();
  private readonly radiationTicks = new Map<number, number>();

  constructor(grid: Grid, { cells, extras }: SparseLayer) {
    this.ground = new TickSpace(grid);
    for (const [i, cell] of cells.entries())
      this.radiationTicks.set(cell, this.radiationOn(cell) + toTicks(extras[i]));
  }

  nodeOf(cell: number): number {
    if (!this.nodes.has(cell)) this.nodes.set(cell, this.cells.push(cell) - 1);
    return this.nodes.get(cell)!;
  }

  stepsFrom(node: number, steps: Steps): void {
    const { cellSteps } = this;
    this.ground.stepsFrom(this.cells[node], cellSteps);
    this.isFull ||= this.cells.length + cellSteps.count > this.size;
    for (let i = 0; i < cellSteps.count && !this.isFull; i++) {
      const cell = cellSteps.nodes[i];
      steps.add(this.nodeOf(cell), cellSteps.costs[i] + this.radiationOn(cell));
    }
  }

  private radiationOn(cell: number): number {
    return this.radiationTicks.get(cell) ?? 0;
  }
}
