import { AStar } from '../core/a-star.ts';
import { checkArguments } from '../core/checks.ts';
import { itemsOf } from '../core/iterables.ts';
import type { Route } from '../dijkstra/dijkstra.ts';
import { NONE } from '../dijkstra/search-tree.ts';
import { checkGrid, type Grid } from '../grid/grid.ts';
import type { Cell } from '../grid/grid-layout.ts';
import { RuledGrid } from '../grid/ruled-grid.ts';
import { pricesOf } from '../grid/wall-exits.ts';
import { bestExit, readFlow, type FlowField } from '../query/fields.ts';
import { goalsOf, oneOrMore } from '../query/goals.ts';
import { RouteTable } from '../query/route-table.ts';
import { RepairedCosts } from './repaired-costs.ts';

const USAGE = 'Write { x, y } or an ID for a cell';

/**
 * A flow field that follows the grid's edits. The first read after an edit repairs only the cells whose
 * routes have changed.
 */
export class LiveField implements FlowField {
  private readonly goals: ReadonlySet<number>;
  private readonly repaired: RepairedCosts;
  private readonly flow: FlowField;
  /** Made for the first `wouldSeal` that has to search. */
  private detours: AStar | undefined;

  constructor(
    private readonly grid: Grid,
    goals: Cell | Iterable<Cell>,
  ) {
    checkGrid(grid, 'A LiveField');
    checkArguments(arguments, 2, 'Write new LiveField(grid, goals). For options, use fieldTo');
    this.goals = new Set(goalsOf(grid, oneOrMore(goals, 'A LiveField')));
    this.repaired = new RepairedCosts(grid, this.goals);
    const table = new RouteTable(this.repaired.costs, this.repaired.nextCells);
    const prices = pricesOf(grid);
    this.flow = readFlow(grid, table, (cell) => bestExit(grid, prices, table, cell));
  }

  costFrom(cell: Cell): number {
    if (arguments.length > 1) checkArguments(arguments, 1, USAGE);
    this.repaired.catchUp();
    return this.flow.costFrom(cell);
  }

  routeFrom(cell: Cell): Route {
    checkArguments(arguments, 1, USAGE);
    this.repaired.catchUp();
    return this.flow.routeFrom(cell);
  }

  next(cell: Cell): number | undefined {
    if (arguments.length > 1) checkArguments(arguments, 1, USAGE);
    this.repaired.catchUp();
    return this.flow.next(cell);
  }

  /** Whether any of the starts would have no route if `cell` were a wall. The grid is not edited. */
  wouldSeal(cell: Cell, starts: Iterable<Cell>): boolean {
    const { grid, goals } = this;
    checkArguments(arguments, 2, 'Write field.wouldSeal({ x, y }, starts)');
    const wall = grid.idOf(cell, 'Cell');
    const walkers = itemsOf(starts, 'starts').map((start) => grid.idOf(start, 'Start'));
    if (walkers.some((start) => this.costFrom(start) === Infinity)) return true;

    // Costs only fall along a route, so one that is cheaper than every cell round the wall never meets it.
    const { costs } = this.repaired;
    const nearest = Math.min(...grid.around(wall).map((near) => costs[near]));
    const cleared = new Set(goals);
    const isClear = (node: number): boolean => costs[node] < nearest || cleared.has(node);
    const walled = new RuledGrid(grid, { blocked: [wall] });
    for (const start of walkers) {
      if (isClear(start)) continue;
      const search = (this.detours ??= this.searchTowardGoals());
      search.space = walled;
      search.begin(start);
      const end = search.runUntil(isClear);
      if (end === NONE) return true;
      for (const node of search.tree.pathTo(end)) cleared.add(node);
    }
    return false;
  }

  /** A new wall makes nothing cheaper, so the field's own costs are an exact heuristic. */
  private searchTowardGoals(): AStar {
    const toGoals = this.repaired.costs;
    return new AStar(this.grid, {
      estimate({ count, nodes, costs }) {
        for (let i = 0; i < count; i++) costs[i] = toGoals[nodes[i]];
      },
    });
  }
}
