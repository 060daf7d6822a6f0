import { doubled } from './doubled.ts';

/** Stands where a node's ID would, when there is no such node. */
export const NONE = -1;

/** Anything that can be searched: nodes numbered from 0, joined by steps that cost 0 or more. */
export interface Space {
  readonly size: number;
  /** About what a cheap step costs. Only a hint, which lets a search sort its frontier faster. */
  readonly grain?: number;
  /** Replaces the contents of `steps` with every step that leaves `node`. */
  stepsFrom(node: number, steps: Steps): void;
}

/** A space that can also be searched from the goal backward. */
export interface ReversibleSpace extends Space {
  /** Replaces the contents of `steps` with the origin and cost of every step that enters `node`. */
  stepsInto(node: number, steps: Steps): void;
}

export function reversed(space: ReversibleSpace): Space {
  return {
    size: space.size,
    grain: space.grain,
    stepsFrom: (node, steps) => space.stepsInto(node, steps),
  };
}

/** Costs in whole units, so many to a cost of 1. Each step is rounded down. */
export function inUnits(space: Space, scale: number): Space {
  return {
    size: space.size,
    grain: scale * (space.grain ?? Infinity),
    stepsFrom(node, steps) {
      space.stepsFrom(node, steps);
      const { count, costs } = steps;
      for (let i = 0; i < count; i++) costs[i] = Math.floor(scale * costs[i]);
    },
  };
}

/** A reusable list of steps, so that looking round a node allocates nothing. */
export class Steps {
  count = 0;
  nodes = new Int32Array(16);
  costs = new Float64Array(16);

  add(node: number, cost: number): void {
    if (this.count === this.nodes.length) this.#grow();
    this.nodes[this.count] = node;
    this.costs[this.count++] = cost;
  }

  #grow(): void {
    this.nodes = doubled(this.nodes, Int32Array);
    this.costs = doubled(this.costs, Float64Array);
  }
}
