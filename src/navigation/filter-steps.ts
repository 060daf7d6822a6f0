import type { Steps } from '../pathfinding/internal.ts';

/** Drops the steps whose other end fails a test. */
export function filterSteps(steps: Steps, isKept: (other: number) => boolean): void {
  const { count, nodes, costs } = steps;
  steps.count = 0;
  for (let i = 0; i < count; i++) if (isKept(nodes[i])) steps.add(nodes[i], costs[i]);
}
