const BLOCK = 2048;

/** The least and greatest cost of any open cell. Kept by blocks, so an edit rereads only one. */
export class CostRange {
  private least = Infinity;
  private most = 0;
  private readonly leastIn: Float64Array;
  private readonly mostIn: Float64Array;
  private readonly stale: Set<number>;

  constructor(private readonly costs: Float64Array) {
    this.leastIn = new Float64Array(Math.ceil(costs.length / BLOCK));
    this.mostIn = this.leastIn.slice();
    this.stale = new Set(this.leastIn.keys());
  }

  /** Infinity if every cell is a wall. */
  get cheapest(): number {
    if (this.stale.size > 0) this.refresh();
    return this.least;
  }

  /** The greatest cost over the least: 1 on uniform ground. */
  get spread(): number {
    const { cheapest } = this;
    return Math.max(1, this.most / cheapest);
  }

  touch(cell: number): void {
    this.stale.add(Math.floor(cell / BLOCK));
  }

  private refresh(): void {
    const { costs, leastIn, mostIn } = this;
    for (const block of this.stale) {
      const end = Math.min(costs.length, (block + 1) * BLOCK);
      let least = Infinity;
      let most = 0;
      for (let cell = block * BLOCK; cell < end; cell++) {
        const cost = costs[cell];
        if (cost < least) least = cost;
        if (cost > most && cost < Infinity) most = cost;
      }
      leastIn[block] = least;
      mostIn[block] = most;
    }
    this.stale.clear();
    this.least = Math.min(...leastIn);
    this.most = Math.max(...mostIn);
  }
}
