import type { ReversibleSpace } from '../../pathfinding/internal.ts';
import { filterSteps } from '../../navigation/filter-steps.ts';
import type { TickSpace } from '../../station/ticks.ts';

/** The map with only the steps of one route left, so that a search can only choose where to wait. */
export function fixedRouteSpace(ground: TickSpace, cells: readonly number[]): ReversibleSpace {
  const { grid } = ground;
  const next = new Map<number, number>();
  cells.slice(1).forEach((to, i) => {
    const from = cells[i];
    // A diagonal that would touch a hazard is replaced by two straight steps.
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
    typicalStepCost: space.typicalStepCost,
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
