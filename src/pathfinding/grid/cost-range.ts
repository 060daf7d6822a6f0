/** Keeping track of smaller blocks would take longer than reading them. */
const MIN_BLOCK = 256;

export type CellCosts = Float32Array | Float64Array;

/** The least and greatest cost of any open cell. Kept by blocks, so an edit rereads only one. */
export class CostRange {
  /** True if every open cell is known to cost 1. A block's first open cell then tells its range. */
  isAllOnes = true;
  private least = Infinity;
  private most = 0;
  /** NaN or missing for a block that must be read again. */
  private readonly leastIn: number[] = [];
  private readonly mostIn: number[] = [];
  private isStale = true;
  /** The square root of the size makes rereading one block as quick as comparing them all. */
  private readonly blockSize: number;

  constructor(private readonly grid: { readonly costs: CellCosts }) {
    this.blockSize = Math.max(MIN_BLOCK, Math.ceil(Math.sqrt(grid.costs.length)));
  }

  /** Infinity if every cell is a wall. */
  get cheapest(): number {
    if (this.isStale) this.refresh();
    return this.least;
  }

  /** The greatest cost over the least: 1 on uniform ground. */
  get spread(): number {
    const { cheapest } = this;
    return Math.max(1, this.most / cheapest);
  }

  touch(cell: number): void {
    this.leastIn[Math.floor(cell / this.blockSize)] = NaN;
    this.isStale = true;
  }

  touchAll(): void {
    this.leastIn.fill(NaN);
    this.isStale = true;
  }

  private refresh(): void {
    for (let block = 0; block * this.blockSize < this.grid.costs.length; block++) {
      if (!(this.leastIn[block] > 0)) this.read(block);
    }
    this.isStale = false;
    this.least = Math.min(...this.leastIn);
    this.most = Math.max(...this.mostIn);
  }

  private read(block: number): void {
    const { blockSize } = this;
    const { costs } = this.grid;
    const end = Math.min(costs.length, (block + 1) * blockSize);
    let least = Infinity;
    let most = 0;
    for (let cell = block * blockSize; cell < end; cell++) {
      const cost = costs[cell];
      if (cost < least) least = cost;
      // For a wall this is NaN, from Infinity - Infinity, and so never greater.
      // A test for walls would often be mispredicted.
      if (cost + (cost - cost) > most) {
        most = cost;
        if (this.isAllOnes) break;
      }
    }
    this.leastIn[block] = least;
    this.mostIn[block] = most;
  }
}
