import type { Point } from '../../pathfinding/index.ts';
import type { TileArea } from '../art/tile-area.ts';

/** The most that anything is enlarged to be seen, or it would hide its neighbours. */
const MAX_ENLARGEMENT = 1.7;

/** Where tiles fall on the canvas and the page. Canvas pixels are page pixels × `pixelRatio`. */
export abstract class Projection {
  pixelRatio = 1;
  /** The canvas, in canvas pixels. */
  width = 1;
  height = 1;
  /** Canvas pixels a tile. */
  scale = 1;
  /** Whether the station lies on its side, with east at the top of the page. */
  isTurned = false;

  /** The canvas pixel of tile (0, 0). Whole, so that baked ground is copied and never resampled. */
  abstract get origin(): Point;

  /** Page pixels a tile. */
  get tileSize(): number {
    return this.scale / this.pixelRatio;
  }

  /** The rotation at which a sprite stands upright on the page. */
  get upright(): number {
    return this.isTurned ? Math.PI / 2 : 0;
  }

  /** The tiles that show on the canvas. */
  get visible(): TileArea {
    const a = this.fromCanvas({ x: 0, y: 0 });
    const b = this.fromCanvas({ x: this.width, y: this.height });
    return {
      left: Math.floor(Math.min(a.x, b.x)),
      top: Math.floor(a.y),
      right: Math.ceil(Math.max(a.x, b.x)),
      bottom: Math.ceil(b.y),
    };
  }

  /** Converts a direction on the page to a direction on the map. */
  toTileDirection({ x, y }: Point): Point {
    return this.isTurned ? { x: 0 - y, y: x } : { x, y };
  }

  toPageDirection({ x, y }: Point): Point {
    return this.isTurned ? { x: y, y: 0 - x } : { x, y };
  }

  /** The point that shows so many tiles to the right of another, and so many below it. */
  beside({ x, y }: Point, right: number, down: number): Point {
    const step = this.toTileDirection({ x: right, y: down });
    return { x: x + step.x, y: y + step.y };
  }

  /**
   * The factor that makes something look as large as it would with tiles of `tileSize` page pixels.
   */
  atLeast(tileSize: number): number {
    return Math.min(MAX_ENLARGEMENT, Math.max(1, tileSize / this.tileSize));
  }

  toCanvas(tiles: Point): Point {
    const { origin, scale } = this;
    const { x, y } = this.toPageDirection(tiles);
    return { x: origin.x + x * scale, y: origin.y + y * scale };
  }

  fromCanvas({ x, y }: Point): Point {
    const { origin, scale } = this;
    return this.toTileDirection({ x: (x - origin.x) / scale, y: (y - origin.y) / scale });
  }

  toPage(tiles: Point): Point {
    const { x, y } = this.toCanvas(tiles);
    return { x: x / this.pixelRatio, y: y / this.pixelRatio };
  }

  toTiles({ x, y }: Point): Point {
    return this.fromCanvas({ x: x * this.pixelRatio, y: y * this.pixelRatio });
  }
}
