import type { Dijkstra } from '../dijkstra/dijkstra.ts';
import { NONE } from '../dijkstra/search-tree.ts';

/** The most that a table holds. Any greater cost is cut to it, which only weakens a bound. */
export const CEILING = 2 ** 31 - 1;
/**
 * A straight step in whole units. √2 times it is 275807.000002, so a diagonal loses too little by rounding
 * to spoil A*'s tie-break, or to change which of two routes is the shorter.
 */
export const STRAIGHT_UNITS = 195025;
/** A smaller region is searched through faster than its landmarks would be read. */
const MIN_REGION_NODES = 16;

/** Nodes that can all reach one another. */
interface Region {
  readonly nodes: Int32Array;
  readonly farEnd: number;
  /** The cost from the region's first node to its far end. */
  readonly radius: number;
}

/**
 * Two columns for each landmark, in whole units: every node's cost to it, and every node's cost from
 * it. By the triangle inequality, getting from one node to another costs at least as much as the first
 * falls between them, or the second rises.
 */
export class LandmarkTable {
  /** A node's entry in a column is at `offsetOf(column) + node`. A search reads few columns, so each is kept whole. */
  readonly units: Int32Array;
  readonly columns: number;

  /** Where steps cost the same both ways, `isSymmetric` stores a landmark's two columns as one. */
  constructor(
    private readonly nodeCount: number,
    landmarks: number,
    private readonly isSymmetric: boolean,
  ) {
    this.columns = 2 * landmarks;
    this.units = new Int32Array(this.offsetOf(this.columns));
  }

  offsetOf(column: number): number {
    return this.nodeCount * (this.isSymmetric ? column >> 1 : column);
  }

  /** Gives a region landmarks of its own. `searchFor` gives a search that counts in whole units. */
  mark({ nodes, farEnd }: Region, searchFor: (backward: boolean) => Dijkstra): void {
    const { units } = this;
    const placer = new LandmarkPlacer(nodes, this.isSymmetric);
    for (let column = 0, landmark = farEnd; column < this.columns; column++) {
      const isOutward = column % 2 === 1;
      if (this.isSymmetric && !isOutward) continue;
      const search = searchFor(!isOutward);
      search.begin(landmark);
      search.runTo(NONE);
      const { costs } = search.tree;
      const offset = this.offsetOf(column);
      for (let i = 0; i < nodes.length; i++)
        units[offset + nodes[i]] = Math.min(CEILING, costs[nodes[i]]);
      if (isOutward) landmark = placer.next(costs);
    }
  }
}

/** The regions that are worth landmarks. Every step of the search's space must have a step back. */
export function regionsOf(search: Dijkstra, isOpen: (node: number) => boolean): Region[] {
  const { space, tree } = search;
  const regions: Region[] = [];
  const seen = new Uint8Array(space.size);
  for (let seed = 0; seed < space.size; seed++) {
    if (seen[seed] || !isOpen(seed)) continue;
    search.begin(seed);
    // Unlike `runTo`, this reaches the nodes roughly in order of cost.
    search.runUntil(() => false);
    const reached = tree.reached();
    for (let i = 0; i < reached.length; i++) seen[reached[i]] = 1;
    if (reached.length < MIN_REGION_NODES) continue;
    // Not the very last node: a few that cost a billion would leave the rest no precision.
    const farEnd = reached[Math.floor(0.999 * reached.length)];
    regions.push({ nodes: reached.toSorted(), farEnd, radius: tree.costs[farEnd] });
  }
  return regions;
}

/**
 * Picks each landmark far from those before it, and out toward the edge, because a landmark gives its
 * best bounds for trips that head straight toward it or away.
 */
class LandmarkPlacer {
  private readonly gaps: Float64Array;
  private readonly totals: Float64Array;

  constructor(
    private readonly nodes: Int32Array,
    private readonly isSymmetric: boolean,
  ) {
    this.gaps = new Float64Array(nodes.length).fill(Infinity);
    this.totals = new Float64Array(nodes.length);
  }

  /** The next landmark, given every node's cost from the latest. */
  next(costs: Float64Array): number {
    const { gaps, nodes, totals } = this;
    let best = nodes[0];
    let bestScore = 0;
    for (let i = 0; i < nodes.length; i++) {
      const cost = costs[nodes[i]];
      gaps[i] = Math.min(gaps[i], cost);
      totals[i] += cost;
      // A node near the edge has a large total. Symmetric tables are of uniform ground, where the edge matters
      // more. The powers, 2 and 8, are those that searched the fewest nodes on the benchmark's maps.
      const remoteness = totals[i] * totals[i];
      const score = gaps[i] * (this.isSymmetric ? (remoteness * remoteness) ** 2 : remoteness);
      if (score <= bestScore) continue;
      bestScore = score;
      best = nodes[i];
    }
    return best;
  }
}
