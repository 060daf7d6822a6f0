import type { Dijkstra } from '../dijkstra/dijkstra.ts';
import { NONE } from '../dijkstra/search-tree.ts';
import { LandmarkPlacer } from '../landmarks/landmark-placer.ts';
import { CEILING } from '../landmarks/landmark-table.ts';
import type { CornerGraph } from './corner-graph.ts';

const MOST_LANDMARKS = 24;
/** On a map that is thick with corners, this many distances a cell is all the time and memory to spare. */
const DISTANCES_PER_CELL = 4;
/** Reading more than this many for a node costs more time than the nodes that they save. */
const LANDMARKS_READ = 6;

/**
 * Each corner's distance from a few landmarks in the largest connected part. Two places are at least as
 * far apart as their distances from any landmark differ.
 */
export class CornerLandmarks {
  private readonly count: number;
  /** Node by node, so that one node's distances are read together. 0 outside the largest part. */
  private readonly distances: Int32Array;
  private readonly atStart: Float64Array;
  private readonly atGoal: Float64Array;
  private readonly chosen = new Int32Array(LANDMARKS_READ);
  private readonly chosenAtGoal = new Int32Array(LANDMARKS_READ);

  constructor(
    private readonly graph: CornerGraph,
    search: Dijkstra,
    cells: number,
  ) {
    const affordable = Math.floor((DISTANCES_PER_CELL * cells) / graph.size);
    const count = (this.count = Math.max(1, Math.min(MOST_LANDMARKS, affordable)));
    const distances = (this.distances = new Int32Array(count * graph.size));
    this.atStart = new Float64Array(count);
    this.atGoal = new Float64Array(count);
    if (graph.size === 0) return;

    const nodes = largestPart(graph, search);
    const { costs } = search.tree;
    let landmark = nodes[nodes.length - 1];
    const placer = new LandmarkPlacer(nodes.sort());
    for (let column = 0; column < count; column++) {
      search.begin(landmark);
      search.runTo(NONE);
      for (let i = 0; i < nodes.length; i++)
        distances[nodes[i] * count + column] = Math.min(CEILING, costs[nodes[i]]);
      landmark = placer.after(landmark, costs);
    }
  }

  /** Picks the landmarks that give the largest bounds for the whole trip. Each end comes with the nodes that it sees. */
  aim(
    fromStart: readonly number[],
    startX: number,
    startY: number,
    fromGoal: readonly number[],
    goalX: number,
    goalY: number,
  ): void {
    const { atGoal, atStart, count } = this;
    this.measure(fromStart, startX, startY, atStart);
    this.measure(fromGoal, goalX, goalY, atGoal);
    const bounds = atStart;
    for (let column = 0; column < count; column++)
      bounds[column] = Math.abs(atStart[column] - atGoal[column]);
    for (let i = 0; i < LANDMARKS_READ; i++) {
      let best = 0;
      for (let column = 1; column < count; column++)
        if (bounds[column] > bounds[best]) best = column;
      bounds[best] = -1;
      this.chosen[i] = best;
      this.chosenAtGoal[i] = atGoal[best];
    }
  }

  estimate(node: number): number {
    const { chosen, chosenAtGoal, distances } = this;
    const first = node * this.count;
    let most = 0;
    for (let i = 0; i < LANDMARKS_READ; i++) {
      const bound = Math.abs((distances[first + chosen[i]] - chosenAtGoal[i]) | 0);
      if (bound > most) most = bound;
    }
    return most;
  }

  /** A place's distance from each landmark, by way of the nodes that it sees. */
  private measure(seen: readonly number[], x: number, y: number, result: Float64Array): void {
    const { count, distances } = this;
    result.fill(CEILING);
    for (const node of seen) {
      const length = this.graph.lengthTo(node, x, y);
      for (let column = 0; column < count; column++) {
        const distance = distances[node * count + column] + length;
        if (distance < result[column]) result[column] = distance;
      }
    }
  }
}

/** In the order in which a search reaches them, so the last is far out. */
function largestPart(graph: CornerGraph, search: Dijkstra): Int32Array {
  const isSeen = new Uint8Array(graph.size);
  let largest: Int32Array = new Int32Array(0);
  for (let node = 0; node < graph.size; node++) {
    if (isSeen[node]) continue;
    search.begin(node);
    search.runTo(NONE);
    const reached = search.tree.reached();
    for (const each of reached) isSeen[each] = 1;
    if (reached.length > largest.length) largest = reached.slice();
  }
  return largest;
}
