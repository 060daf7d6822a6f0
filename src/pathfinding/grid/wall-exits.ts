// No step enters a wall, so the grid lists no step from one either. A walker can still be on a wall
// that was built over them, and leaves it as they would leave a blocked cell.
import { unreachable } from '../core/route.ts';
import type { Route } from '../dijkstra/dijkstra.ts';
import type { Space } from '../dijkstra/space.ts';
import { DX, DY, LENGTH } from './directions.ts';
import type { Grid } from './grid.ts';
import type { Link } from './links.ts';
import type { RuledGrid } from './ruled-grid.ts';

/** A step off a wall: the cell that it enters, and what it costs. */
export interface Exit {
  readonly cell: number;
  readonly cost: number;
}

/** The parts of a grid that edits and rules can change, as they are now or as a field saw them. */
export interface CostView {
  /** Infinity if the cell cannot be entered. */
  costAt(cell: number): number;
  /** The part of that cost that the rules add. A ride pays only this part. */
  surchargeAt(cell: number): number;
  readonly oneWayCells: ReadonlyMap<number, number>;
  readonly links: ReadonlyMap<number, readonly Link[]>;
}

export function isWall(grid: Grid, cell: number, ruled?: RuledGrid): boolean {
  return ruled ? ruled.isWall(cell) : grid.costs[cell] === Infinity;
}

export function costViewOf(grid: Grid, ruled?: RuledGrid): CostView {
  return {
    costAt: (cell) => (ruled ? ruled.costAt(cell) : grid.costs[cell]),
    surchargeAt: (cell) => ruled?.surchargeAt(cell) ?? 0,
    oneWayCells: grid.oneWayCells,
    links: grid.links.byEnd,
  };
}

export function exitsOf(grid: Grid, wall: number, terrain = costViewOf(grid)): Exit[] {
  const { x, y } = grid.position(wall);
  const exits: Exit[] = [];
  for (let direction = 0; direction < (grid.diagonals ? 8 : 4); direction++) {
    if (!grid.contains(x + DX[direction], y + DY[direction])) continue;
    const cell = wall + grid.offsets[direction];
    const touched = [wall, cell, wall + DX[direction], cell - DX[direction]];
    const isClosed = (near: number): boolean =>
      ((terrain.oneWayCells.get(near) ?? 0) & (1 << direction)) !== 0 ||
      (near !== wall && terrain.costAt(near) === Infinity);
    if (!touched.some(isClosed))
      exits.push({ cell, cost: LENGTH[direction] * terrain.costAt(cell) });
  }
  for (const { farEnd, cost } of terrain.links.get(wall) ?? []) {
    if (cost + terrain.costAt(farEnd) === Infinity) continue;
    exits.push({ cell: farEnd, cost: cost + terrain.surchargeAt(farEnd) });
  }
  return exits;
}

/** The space, with the steps off `start` added if that is a wall. */
export function startingAt(space: Space, grid: Grid, start: number, ruled?: RuledGrid): Space {
  if (!isWall(grid, start, ruled)) return space;
  return {
    size: space.size,
    typicalStepCost: space.typicalStepCost,
    stepsFrom(node, steps) {
      if (node !== start) return space.stepsFrom(node, steps);
      steps.count = 0;
      for (const { cell, cost } of exitsOf(grid, start, costViewOf(grid, ruled)))
        steps.add(cell, cost);
    },
  };
}

/** The cheapest route off a wall, for a method that finds routes only from open cells. */
export function routeOffWall(grid: Grid, wall: number, routeFrom: (cell: number) => Route): Route {
  let best = unreachable();
  for (const exit of exitsOf(grid, wall)) {
    const { status, nodes, cost } = routeFrom(exit.cell);
    if (exit.cost + cost < best.cost)
      best = { status, nodes: [wall, ...nodes], cost: exit.cost + cost };
  }
  return best;
}
