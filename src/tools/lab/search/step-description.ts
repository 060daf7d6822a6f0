import { Pathfinder, type FindOptions, type Graph } from '../../../pathfinding/index.ts';
import { inspectSearch } from '../../../pathfinding/internal.ts';
import { formatCost } from '../../../ui/dom.ts';
import { nameOf, type LabMap } from '../maps/lab-map.ts';
import type { Playback } from './playback.ts';

const HEAP_ROWS = 5;

/** One line on what the latest step did. */
export function describeStep(labMap: LabMap, { search, stepsTaken, latestStep }: Playback): string {
  const { route, current } = search;
  const state = inspectSearch(search);
  const { tree } = state;
  if (stepsTaken === 0) return 'Only the start is open, at a cost of 0.';
  if (current === undefined) return 'Nothing is left open, so the goal cannot be reached.';
  if (route) return `Settled the goal, ${nameOf(labMap, current)}, at ${formatCost(route.cost)}.`;

  const node = latestStep!.node!;
  const reached = tree.reached();
  const opened = reached.length - latestStep!.reachedBefore;
  const rerouted = reached
    .subarray(0, latestStep!.reachedBefore)
    .filter((other) => tree.parents[other] === node);
  const changes = opened > 0 ? [`opened ${opened}`] : [];
  if (rerouted.length > 1) changes.push(`rerouted ${rerouted.length} through it`);
  if (rerouted.length === 1) {
    const name = nameOf(labMap, state.cellOf(rerouted[0]));
    changes.push(`rerouted ${name} through it, at ${formatCost(tree.costs[rerouted[0]])}`);
  }
  const outcome = changes.join(' and ') || 'it improves no neighbour';
  return `Settled ${nameOf(labMap, current)} at ${formatCost(tree.costs[node])}; ${outcome}.`;
}

/** The open nodes that will be settled next, under a row of headings. */
export function heapTable(labMap: LabMap, { search }: Playback): string[][] {
  const state = inspectSearch(search);
  const rows = state.upcoming(HEAP_ROWS).map((node) => {
    const cost = state.tree.costs[node];
    const toGo = state.estimateFrom(node);
    const figures = toGo === undefined ? [cost] : [cost, toGo, cost + toGo];
    return [nameOf(labMap, state.cellOf(node)), ...figures.map(formatCost)];
  });
  return [['Next in the heap', 'Cost', 'To go', 'Sum'].slice(0, rows[0]?.length ?? 2), ...rows];
}

/** Every node's distance after each iteration so far. A tick marks one that is final. */
export function distanceTable(
  labMap: LabMap,
  graph: Graph,
  [start, goal, options]: [number, number, FindOptions],
  steps: number,
): string[][] {
  const search = new Pathfinder(graph).search(start, goal, options);
  const nodes = Array.from({ length: graph.size }, (_, node) => node);
  const rows = [['Step', ...nodes.map((node) => String(node + (labMap.firstName ?? 0)))]];
  for (let step = 0; step <= steps; step++, search.step()) {
    const distances = nodes.map((node) => {
      const cost = search.costTo(node);
      return cost < Infinity
        ? `${search.closed().includes(node) ? '✓ ' : ''}${formatCost(cost)}`
        : '∞';
    });
    rows.push([String(step), ...distances]);
  }
  return rows;
}
