// No step enters a wall, so the grid lists no step from one either. A walker can still be on a wall
// that was built over them, and leaves it as they would leave a blocked cell.
import { unreachable } from '../core/route.ts';
import type { Route } from '../dijkstra/dijkstra.ts';
import { Steps, type Space } from '../dijkstra/space.ts';
import { tollOf, type Barriers } from './barriers.ts';
import type { Grid } from './grid.ts';
import type { Link } from './links.ts';
import { directionsOnMap, listSteps, type Prices } from './step-pricing.ts';

/** A step off a wall: the cell that it enters, and what it costs. */
export interface Exit {
  readonly cell: number;
  readonly cost: number;
}

export function isWall(grid: Grid, cell: number): boolean {
  return grid.costs[cell] === Infinity;
}

/** The grid's own prices, which follow its edits. The other arguments are for a copy of them. */
export function pricesOf(
  grid: Grid,
  costAt = (cell: number): number => grid.costs[cell],
  barriers: Barriers = grid,
  links: ReadonlyMap<number, readonly Link[]> = grid.links.byEnd,
): Prices {
  return {
    costAt,
    tollOf: (from, direction) => tollOf(grid, barriers, from, direction),
    linksAt: (cell) => links.get(cell) ?? [],
    rideSurchargeAt: (cell) => (costAt(cell) < Infinity ? 0 : Infinity),
  };
}

export function exitsOf(grid: Grid, wall: number, prices = pricesOf(grid)): Exit[] {
  const steps = new Steps();
  listSteps(grid, prices, wall, directionsOnMap(grid, wall), steps);
  return Array.from({ length: steps.count }, (_, i) => ({
    cell: steps.nodes[i],
    cost: steps.costs[i],
  }));
}

/** The space, with the steps off `start` added if that is a wall. */
export function startingAt(space: Space, grid: Grid, start: number): Space {
  if (!isWall(grid, start)) return space;
  return {
    size: space.size,
    typicalStepCost: space.typicalStepCost,
    stepsFrom(node, steps) {
      if (node !== start) space.stepsFrom(node, steps);
      else listSteps(grid, pricesOf(grid), start, directionsOnMap(grid, start), steps);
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
