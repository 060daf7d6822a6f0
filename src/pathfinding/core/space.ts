import type { Space, Steps } from '../dijkstra/space.ts';

/**
 * A space that can also be searched from the goal backward. The library's and the game's own spaces
 * empty `steps` before they fill it, so code that reads them outside a search need not.
 */
export interface ReversibleSpace extends Space {
  /** Replaces the contents of `steps` with the origin and cost of every step that enters `node`. */
  stepsInto(node: number, steps: Steps): void;
}

/** The same space with every step turned round. */
export function reversed(space: ReversibleSpace): Space {
  return {
    size: space.size,
    typicalStepCost: space.typicalStepCost,
    stepsFrom: (node, steps) => space.stepsInto(node, steps),
  };
}

/** The same space with each step's cost multiplied by `scale` and rounded down to a whole number. */
export function inUnits(space: Space, scale: number): Space {
  return {
    size: space.size,
    typicalStepCost: scale * (space.typicalStepCost ?? Infinity),
    stepsFrom(node, steps) {
      space.stepsFrom(node, steps);
      const { count, costs } = steps;
      for (let i = 0; i < count; i++) costs[i] = Math.floor(scale * costs[i]);
    },
  };
}
