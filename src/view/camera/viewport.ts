import type { Point } from '../../pathfinding/index.ts';
import type { TileArea } from '../art/tile-area.ts';

/** The closest zoom, in page pixels a tile. */
export const MAX_TILE_SIZE = 96;
/** How near the middle a followed body is kept, as a share of the frame. */
const LEASH = 0.18;

/** A box on the page, in page pixels. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Which part of the station the canvas shows. Canvas pixels are page pixels × `pixelRatio`. */
export class Viewport {
  pixelRatio = 1;
  /** The canvas, in canvas pixels. */
  width = 1;
  height = 1;
  /** Canvas pixels a tile. */
  scale = 1;
  /** Until the player pans or zooms. */
  fitted = true;
  /** The part of the page that no panel covers. */
  frame: Frame = { left: 0, top: 0, width: 1, height: 1 };
  private station = { width: 1, height: 1 };
  /** The tile point in the middle of the frame. */
  private centre: Point = { x: 0, y: 0 };
  /** The scale that the player asked for, before it is rounded. */
  private zoom = 1;

  /** The canvas pixel of tile (0, 0). Whole, so that baked ground is copied and never resampled. */
  get origin(): Point {
    const { frame, centre, scale, pixelRatio } = this;
    return {
      x: Math.round((frame.left + frame.width / 2) * pixelRatio - centre.x * scale),
      y: Math.round((frame.top + frame.height / 2) * pixelRatio - centre.y * scale),
    };
  }

  /** The tiles that show on the canvas. */
  get visible(): TileArea {
    const { origin, scale } = this;
    return {
      left: Math.floor(-origin.x / scale),
      top: Math.floor(-origin.y / scale),
      right: Math.ceil((this.width - origin.x) / scale),
      bottom: Math.ceil((this.height - origin.y) / scale),
    };
  }

  resize(width: number, height: number, pixelRatio: number, frame: Frame): void {
    const zoom = (this.zoom / this.pixelRatio) * pixelRatio;
    Object.assign(this, { width, height, pixelRatio, frame });
    if (this.fitted) this.fit();
    else this.setZoom(zoom);
  }

  /** Shows the whole station, and keeps it so through resizes until the player moves the view. */
  fit(station = this.station): void {
    this.station = station;
    this.centre = { x: station.width / 2, y: station.height / 2 };
    this.setZoom(this.fittingZoom);
    this.fitted = true;
  }

  /** Centres a point, at the present zoom or at so many page pixels a tile. */
  lookAt({ x, y }: Point, tileSize = this.zoom / this.pixelRatio): void {
    this.centre = { x, y };
    this.setZoom(tileSize * this.pixelRatio);
    this.fitted = false;
  }

  toPage({ x, y }: Point): Point {
    const { origin, scale, pixelRatio } = this;
    return { x: (origin.x + x * scale) / pixelRatio, y: (origin.y + y * scale) / pixelRatio };
  }

  toTiles({ x, y }: Point): Point {
    const { origin, scale, pixelRatio } = this;
    return { x: (x * pixelRatio - origin.x) / scale, y: (y * pixelRatio - origin.y) / scale };
  }

  /** Drags the station by page pixels. Some of it always stays in view. */
  pan(dx: number, dy: number): void {
    const tiles = this.pixelRatio / this.scale;
    this.centre = {
      x: clamp(this.centre.x - dx * tiles, 0, this.station.width),
      y: clamp(this.centre.y - dy * tiles, 0, this.station.height),
    };
    this.fitted = false;
  }

  /** Zooms so that the spot under a page point stays under it. */
  zoomAt(point: Point, factor: number): void {
    const { frame } = this;
    const dx = point.x - frame.left - frame.width / 2;
    const dy = point.y - frame.top - frame.height / 2;
    const before = this.scale;
    this.setZoom(this.zoom * factor);
    const growth = this.scale / before - 1;
    this.pan(-dx * growth, -dy * growth);
  }

  /** Eases toward a body, but never further than the station's edge: a fitted view stays still. */
  follow(body: Point, seconds: number): void {
    const ease = 1 - Math.exp(-5 * seconds);
    for (const [axis, side] of AXES) {
      const span = (this.frame[side] * this.pixelRatio) / this.scale;
      const margin = Math.min(span, this.station[side]) / 2;
      const leashed = clamp(
        this.centre[axis],
        body[axis] - LEASH * span,
        body[axis] + LEASH * span,
      );
      const target = clamp(leashed, margin, this.station[side] - margin);
      this.centre[axis] += (target - this.centre[axis]) * ease;
    }
  }

  private get fittingZoom(): number {
    const { frame, station } = this;
    const size = Math.min(frame.width / station.width, frame.height / station.height);
    return Math.min(size, MAX_TILE_SIZE * 0.75) * this.pixelRatio;
  }

  private setZoom(zoom: number): void {
    this.zoom = clamp(zoom, 0.7 * this.fittingZoom, MAX_TILE_SIZE * this.pixelRatio);
    this.scale = this.zoom >= 8 ? Math.floor(this.zoom) : this.zoom;
  }
}

const AXES = [
  ['x', 'width'],
  ['y', 'height'],
] as const;

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
