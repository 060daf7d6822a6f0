import type { ReversibleSpace } from '../../pathfinding/internal.ts';
import { filterSteps } from '../../navigation/filter-steps.ts';
import type { TickSpace } from '../../station/ticks.ts';

/** The ground with only the steps of one route left, so that a search can do no more than time them. */
export function fixedRouteSpace(ground: TickSpace, cells: readonly number[]): ReversibleSpace {
  const { grid } = ground;
  const next = new Map<number, number>();
  cells.slice(1).forEach((to, i) => {
    const from = cells[i];
    // A diagonal that would graze a hazard goes round by its corner.
    const corner = from + (to % grid.width) - (from % grid.width);
    if (ground.stepTicks(from, to) < Infinity) next.set(from, to);
    else next.set(from, corner).set(corner, to);
  });
  return restricted(ground, (from, to) => next.get(from) === to);
}

/** A space with only the steps that pass a test. */
export function restricted(
  space: ReversibleSpace,
  allows: (from: number, to: number) => boolean,
): ReversibleSpace {
  return {
    size: space.size,
    grain: space.grain,
    stepsFrom(cell, steps) {
      space.stepsFrom(cell, steps);
      filterSteps(steps, (to) => allows(cell, to));
    },
    stepsInto(cell, steps) {
      space.stepsInto(cell, steps);
      filterSteps(steps, (from) => allows(from, cell));
    },
  };
}
