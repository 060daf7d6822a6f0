import type { Route } from '../dijkstra/dijkstra.ts';
import { Steps, type Space } from '../dijkstra/space.ts';

export function unreachable(): Route {
  return { status: 'unreachable', nodes: [], cost: Infinity };
}

/** What each step of a route costs now; Infinity for one that can no longer be taken. */
export function stepCostsOf(space: Space, nodes: readonly number[]): number[] {
  const steps = new Steps();
  return nodes.slice(1).map((next, from) => {
    space.stepsFrom(nodes[from], steps);
    let least = Infinity;
    for (let i = 0; i < steps.count; i++) {
      if (steps.nodes[i] === next) least = Math.min(least, steps.costs[i]);
    }
    return least;
  });
}
