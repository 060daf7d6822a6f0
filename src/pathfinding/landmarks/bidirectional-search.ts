import type { Heuristic } from '../core/a-star.ts';
import { unreachable } from '../core/route.ts';
import type { Route } from '../dijkstra/dijkstra.ts';
import { NONE, type SearchTree } from '../dijkstra/search-tree.ts';
import type { PrunedSearch } from '../grid/pruned-search.ts';
import type { LandmarkHeuristic } from './landmark-heuristic.ts';

/**
 * A* from both ends at once (Ikeda and others; Goldberg and Harrelson). Landmarks misjudge a trip mostly
 * near its ends, as where the goal lies in a side room. A search from one end pays for that error all
 * along the way, and two that meet pay for it only where it arises.
 *
 * `bound` must already be aimed at this trip.
 */
export function searchFromBothEnds(
  forward: PrunedSearch,
  backward: PrunedSearch,
  bound: LandmarkHeuristic,
  start: number,
  goal: number,
): Route {
  // The backward estimate is the negative of the forward one. A cell's two keys then add up to the cost of the
  // best route through it, so the searches can stop once their keys add up to that of a route already found.
  const estimating = (sign: number): Heuristic => ({
    estimate({ count, nodes, costs }): void {
      const factor = sign / 2 / bound.landmarks.scale;
      for (let i = 0; i < count; i++) costs[i] = factor * bound.balanceAt(nodes[i]);
    },
  });
  forward.plan({ heuristic: estimating(1) }).begin(start);
  backward.plan({ heuristic: estimating(-1), backward: true }).begin(goal);

  let best = Infinity;
  while (forward.queue.lastKey + backward.queue.lastKey < best) {
    const search = forward.queue.size <= backward.queue.size ? forward : backward;
    const cell = search.settleNext();
    if (cell === NONE) break;
    best = Math.min(best, forward.tree.costs[cell] + backward.tree.costs[cell]);
    search.expand(cell);
  }
  return cheapestJoin(forward.tree, backward.tree);
}

/** The searches run through some cells without settling them, so the best meeting place may be any that both reached. */
function cheapestJoin(forward: SearchTree, backward: SearchTree): Route {
  const costThrough = (cell: number): number => forward.costs[cell] + backward.costs[cell];
  const reached = forward.reached();
  let cost = Infinity;
  let meeting = NONE;
  for (let i = 0; i < reached.length; i++) {
    if (costThrough(reached[i]) >= cost) continue;
    meeting = reached[i];
    cost = costThrough(meeting);
  }
  if (meeting === NONE) return unreachable();
  const nodes = forward.pathTo(meeting);
  // Join at the first cell that gives the same total. Otherwise the route could cross a free link and come back.
  nodes.length = nodes.findIndex((cell) => costThrough(cell) <= cost) + 1;
  for (let at = nodes.pop()!; at !== NONE; at = backward.parents[at]) nodes.push(at);
  return { status: 'found', nodes, cost };
}
