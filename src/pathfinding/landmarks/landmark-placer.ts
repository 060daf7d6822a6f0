/**
 * Picks each landmark far from those before it, and out toward the edge, because a landmark gives its
 * best bounds for trips that head straight toward it or away.
 */
export class LandmarkPlacer {
  private readonly gaps: Float64Array;
  private readonly totals: Float64Array;

  constructor(private readonly nodes: Int32Array) {
    this.gaps = new Float64Array(nodes.length).fill(Infinity);
    this.totals = new Float64Array(nodes.length);
  }

  /** The next landmark, given every node's cost from the latest. */
  after(latest: number, costs: Float64Array): number {
    const { gaps, nodes, totals } = this;
    let best = latest;
    let bestScore = 0;
    for (let i = 0; i < nodes.length; i++) {
      const cost = costs[nodes[i]];
      gaps[i] = Math.min(gaps[i], cost);
      totals[i] += cost;
      const score = gaps[i] * totals[i] * totals[i];
      if (score <= bestScore) continue;
      bestScore = score;
      best = nodes[i];
    }
    return best;
  }
}
