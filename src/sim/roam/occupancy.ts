import type { Walker } from './walker.ts';

/** Who and what is on each cell. A body in mid-step is on both ends of it. */
export class Occupancy {
  /** The cells that debris is on. */
  readonly debris = new Set<number>();
  /** Any number may pass through a cell, but only one may stand on it. */
  readonly standing = new Map<number, Walker>();
  private readonly bodies = new Map<number, Walker[]>();

  bodiesOn(cell: number): readonly Walker[] {
    return this.bodies.get(cell) ?? [];
  }

  isEmpty(cell: number): boolean {
    return !this.bodies.has(cell) && !this.debris.has(cell);
  }

  enter(walker: Walker, cell: number): void {
    this.bodies.set(cell, [...this.bodiesOn(cell), walker]);
  }

  leave(walker: Walker, cell: number): void {
    const others = this.bodiesOn(cell).filter((body) => body !== walker);
    if (others.length > 0) this.bodies.set(cell, others);
    else this.bodies.delete(cell);
    this.stopStanding(walker, cell);
  }

  stopStanding(walker: Walker, cell: number): void {
    if (this.standing.get(cell) === walker) this.standing.delete(cell);
  }
}
