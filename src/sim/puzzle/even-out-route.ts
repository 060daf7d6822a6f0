import { farthest } from '../../pathfinding/internal.ts';
import type { TickSpace } from '../../station/ticks.ts';
import type { Waypoint } from '../shared/walk.ts';

/** A waypoint of the astronaut's, with the air used since the route began. */
export interface RouteStep extends Waypoint {
  readonly air: number;
}

/**
 * A route of the same ticks that mixes its straight and diagonal steps evenly. A search may take
 * all its diagonals first, which would put the astronaut's cell several tiles from the line that is drawn.
 */
export function evenOut(
  ground: TickSpace,
  hazards: ReadonlySet<number>,
  route: readonly RouteStep[],
): RouteStep[] {
  const lineBetween = (from: RouteStep, to: RouteStep): RouteStep[] | undefined => {
    let last = from;
    const line = cellsAfter(ground.grid.width, from.cell, to.cell).map((cell) => {
      const isSafe = !hazards.has(cell) && !hazards.has(last.cell);
      const ticks = isSafe ? ground.stepTicks(last.cell, cell) : Infinity;
      return (last = { cell, tick: last.tick + ticks, air: last.air + ticks });
    });
    return last.tick === to.tick && last.air === to.air ? line : undefined;
  };

  const even = [route[0]];
  for (let from = 0; from < route.length - 1;) {
    const near = route[from];
    from = farthest(
      from + 1,
      route.length - 1,
      (far) => lineBetween(near, route[far]) !== undefined,
    );
    even.push(...(lineBetween(near, route[from]) ?? [route[from]]));
  }
  return even;
}

/** The cells nearest the straight line from one cell to another, without the first. */
function cellsAfter(width: number, from: number, to: number): number[] {
  const dx = (to % width) - (from % width);
  const dy = Math.floor(to / width) - Math.floor(from / width);
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length: steps }, (_, i) => {
    const share = (i + 1) / steps;
    return from + Math.round(dy * share) * width + Math.round(dx * share);
  });
}
