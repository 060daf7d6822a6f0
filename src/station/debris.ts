import type { Point } from '../pathfinding/index.ts';

/** A piece of wreckage that goes once round its track in each period, at an even speed. */
export class Debris {
  /** Every tile of the lap in order, by its top left corner. A track of two corners is a shuttle. */
  readonly tiles: readonly Point[];

  /** `offset` is the share of a lap that it has done when the level begins. */
  constructor(
    readonly corners: readonly Point[],
    private readonly offset: number,
  ) {
    this.tiles = corners.flatMap((from, i) => {
      const to = corners[(i + 1) % corners.length];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      return Array.from({ length: Math.abs(dx + dy) }, (_, gone) => ({
        x: from.x + gone * Math.sign(dx),
        y: from.y + gone * Math.sign(dy),
      }));
    });
  }

  /** Its centre, after so many periods. */
  positionAt(periods: number): Point {
    const { tiles } = this;
    const gone = ((periods + this.offset) % 1) * tiles.length;
    const from = tiles[Math.floor(gone)];
    const to = tiles[Math.ceil(gone) % tiles.length];
    const share = gone % 1;
    return { x: from.x + (to.x - from.x) * share + 0.5, y: from.y + (to.y - from.y) * share + 0.5 };
  }

  /** Every tile that it touches between two moments, given in periods. */
  tilesBetween(from: number, to: number): Point[] {
    const { tiles, offset } = this;
    const first = Math.floor((from + offset) * tiles.length + 1e-9);
    const last = Math.ceil((to + offset) * tiles.length - 1e-9);
    return Array.from({ length: last - first + 1 }, (_, i) => tiles[(first + i) % tiles.length]);
  }
}
