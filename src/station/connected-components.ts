import type { Grid } from '../pathfinding/index.ts';

/** The label of a cell that cannot be entered. */
const SHUT = 0;
const UNLABELLED = 1;

interface Flood {
  readonly label: number;
  readonly queue: number[];
  head: number;
}

/**
 * Tracks exactly which cells can reach which as the map is edited, so that an unreachable goal is
 * never searched for. The library finds that out only from a search that floods the map, which is
 * too slow for a click. One label a cell is enough here because every step can be walked both ways.
 */
export class ConnectedComponents {
  private readonly labels: Int32Array;
  /** A union-find forest: each label's parent. */
  private readonly parents = [SHUT, UNLABELLED];
  private readonly near: number[] = [];

  constructor(
    private readonly grid: Grid,
    private readonly admits: (cell: number) => boolean,
  ) {
    const labels = (this.labels = new Int32Array(grid.size));
    for (let cell = 0; cell < grid.size; cell++) if (admits(cell)) labels[cell] = UNLABELLED;
    for (let cell = 0; cell < grid.size; cell++) {
      if (labels[cell] !== UNLABELLED) continue;
      const floods = [this.floodFrom(cell)];
      while (floods.length > 0) this.advance(floods, 0, floods[0].label);
    }
  }

  /** Equal for cells that can reach one another, until the next edit. */
  of(cell: number): number {
    return this.rootOf(this.labels[cell]);
  }

  /** Call it after each edit, before the next. */
  update(cell: number): void {
    const isOpen = this.admits(cell);
    if (isOpen === (this.labels[cell] !== SHUT)) return;
    const count = this.listNeighbours(cell);
    if (isOpen) this.join(cell, this.near.slice(0, count));
    else this.split(cell, this.near.slice(0, count));
  }

  private join(cell: number, sides: readonly number[]): void {
    const label = sides.length > 0 ? this.of(sides[0]) : this.newLabel();
    this.labels[cell] = label;
    for (const side of sides) this.parents[this.of(side)] = label;
  }

  /**
   * Floods from each side of a new wall in turn, until at most one flood is left. That one is the
   * rest of the old compartment, so the work is that of the way round, or of the smaller part.
   */
  private split(cell: number, sides: readonly number[]): void {
    const whole = this.of(cell);
    const firstNew = this.parents.length;
    this.labels[cell] = SHUT;
    const floods = sides.map((side) => this.floodFrom(side));
    for (let turn = 0; floods.length > 1; turn++) {
      this.advance(floods, turn % floods.length, firstNew);
    }
    for (const { label } of floods) this.parents[label] = whole;
  }

  /** Spreads a flood from one more cell. It absorbs any that it meets, and is removed once spent. */
  private advance(floods: Flood[], turn: number, firstNew: number): void {
    const { labels, near } = this;
    const flood = floods[turn];
    const { label, queue } = flood;
    const count = this.listNeighbours(queue[flood.head++]);
    for (let i = 0; i < count; i++) {
      const met = labels[near[i]];
      if (met < firstNew) {
        labels[near[i]] = label;
        queue.push(near[i]);
      } else if (met !== label) this.absorb(floods, flood, this.rootOf(met));
    }
    if (flood.head === queue.length) floods.splice(floods.indexOf(flood), 1);
  }

  private absorb(floods: Flood[], flood: Flood, label: number): void {
    if (label === flood.label) return;
    const index = floods.findIndex((other) => other.label === label);
    const [{ queue, head }] = floods.splice(index, 1);
    for (let i = head; i < queue.length; i++) flood.queue.push(queue[i]);
    this.parents[label] = flood.label;
  }

  /**
   * Lists a cell's open neighbours in `near`, and returns their count. Diagonals are left out: they
   * cannot cut corners, so they connect nothing new.
   */
  private listNeighbours(cell: number): number {
    const { grid, labels, near } = this;
    const { width, height } = grid;
    const row = (cell / width) | 0;
    const x = cell - row * width;
    const y = row % height;
    let count = 0;
    if (x > 0 && labels[cell - 1] !== SHUT) near[count++] = cell - 1;
    if (x < width - 1 && labels[cell + 1] !== SHUT) near[count++] = cell + 1;
    if (y > 0 && labels[cell - width] !== SHUT) near[count++] = cell - width;
    if (y < height - 1 && labels[cell + width] !== SHUT) near[count++] = cell + width;
    for (const { farEnd } of grid.links.at(cell)) {
      if (labels[farEnd] !== SHUT) near[count++] = farEnd;
    }
    return count;
  }

  private floodFrom(cell: number): Flood {
    const label = (this.labels[cell] = this.newLabel());
    return { label, queue: [cell], head: 0 };
  }

  private newLabel(): number {
    return this.parents.push(this.parents.length) - 1;
  }

  private rootOf(label: number): number {
    const { parents } = this;
    let at = label;
    for (; parents[at] !== at; at = parents[at]) parents[at] = parents[parents[at]];
    return at;
  }
}
