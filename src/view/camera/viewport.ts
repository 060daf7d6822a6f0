import type { Point } from '../../pathfinding/index.ts';
import { prefersReducedMotion } from '../shared/motion/reduced-motion.ts';
import { fittingSize, isBetterTurned, sideways, type Size, type FitArea } from './fit-to-screen.ts';
import { Projection } from './projection.ts';

/** The closest zoom, in page pixels a tile. */
export const MAX_TILE_SIZE = 96;
/** From this many canvas pixels a tile, a zoom can go by whole pixels without seeming to jump. */
const FINE_STEPS = 8;
/** How near the middle a followed body is kept, as a share of the frame. */
const LEASH = 0.18;
/** Under reduced motion the view stays still until the body is this far out, and then cuts to it. */
const CUT = 0.4;

/** A box on the page, in page pixels. */
export interface ViewportBounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Which part of the station the canvas shows, and which way up. */
export class Viewport extends Projection {
  /** Until the player pans or zooms. */
  fitted = true;
  /** The part of the page that no panel covers. */
  frame: ViewportBounds = { left: 0, top: 0, width: 1, height: 1 };
  subject: FitArea = { width: 1, height: 1 };
  /** The tile point in the middle of the frame. */
  centre: Point = { x: 0, y: 0 };
  /** The scale that the player asked for, before it is rounded. */
  private zoom = 1;

  get origin(): Point {
    const { frame, scale, pixelRatio } = this;
    const { x, y } = this.toPageDirection(this.centre);
    return {
      x: Math.round((frame.left + frame.width / 2) * pixelRatio - x * scale),
      y: Math.round((frame.top + frame.height / 2) * pixelRatio - y * scale),
    };
  }

  resize(width: number, height: number, pixelRatio: number, clear: ViewportBounds): void {
    // In a tiny window the panels leave no frame, and a zoom of 0 would make every position NaN.
    const [across, down] = [clear.width, clear.height].map((side) => Math.max(1, side));
    const frame = { left: clear.left, top: clear.top, width: across, height: down };
    const zoom = (this.zoom / this.pixelRatio) * pixelRatio;
    Object.assign(this, { width, height, pixelRatio, frame });
    this.orient();
    if (this.fitted) this.fit();
    else this.setZoom(zoom);
  }

  /** Shows the whole station, and keeps it so through resizes until the player moves the view. */
  fit(subject = this.subject): void {
    this.subject = subject;
    this.orient();
    // Ground is sharp only at whole pixels a tile, which is worth a somewhat smaller picture.
    const zoom = this.fittingZoom;
    this.setZoom(zoom >= 3 && zoom < FINE_STEPS ? Math.floor(zoom) : zoom);
    const { width, height, heart = { left: 0, top: 0, right: width, bottom: height } } = subject;
    const [across, down] = AXES.map(([, side]) => this.span(side) / 2);
    this.centre = {
      x: clamp(width / 2, heart.right - across, heart.left + across),
      y: clamp(height / 2, heart.bottom - down, heart.top + down),
    };
    this.fitted = true;
  }

  /** Centres a point, at the present zoom or at so many page pixels a tile. */
  lookAt({ x, y }: Point, tileSize = this.zoom / this.pixelRatio): void {
    this.centre = { x, y };
    this.setZoom(tileSize * this.pixelRatio);
    this.fitted = false;
  }

  /** Drags the station by page pixels. Some of it always stays in view. */
  pan(dx: number, dy: number): void {
    const { x, y } = this.beside(this.centre, -dx / this.tileSize, -dy / this.tileSize);
    this.centre = { x: clamp(x, 0, this.subject.width), y: clamp(y, 0, this.subject.height) };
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
    if (this.fitted) return;
    const ease = 1 - Math.exp(-5 * seconds);
    for (const [axis, side] of AXES) {
      const span = this.span(side);
      const margin = Math.min(span, this.subject[side]) / 2;
      const leashed = clamp(
        this.centre[axis],
        body[axis] - LEASH * span,
        body[axis] + LEASH * span,
      );
      const target = clamp(
        prefersReducedMotion() ? body[axis] : leashed,
        margin,
        this.subject[side] - margin,
      );
      if (!prefersReducedMotion()) this.centre[axis] += (target - this.centre[axis]) * ease;
      else if (Math.abs(body[axis] - this.centre[axis]) > CUT * span) this.centre[axis] = target;
    }
  }

  /** The page pixels by which a point, with so many tiles round it, sticks out of the frame. */
  overhang(point: Point, tiles: number): Point | undefined {
    const { left, top, width, height } = this.frame;
    const margin = tiles * this.tileSize;
    const beyond = (at: number, size: number): number =>
      Math.min(0, at - margin) + Math.max(0, at + margin - size);
    const page = this.toPage(point);
    const [x, y] = [beyond(page.x - left, width), beyond(page.y - top, height)];
    return x !== 0 || y !== 0 ? { x, y } : undefined;
  }

  /** The frame, with its width along the station's. */
  private get box(): Size {
    return this.isTurned ? sideways(this.frame) : this.frame;
  }

  private get fittingZoom(): number {
    return Math.min(fittingSize(this.subject, this.box), MAX_TILE_SIZE * 0.75) * this.pixelRatio;
  }

  /** How many tiles of the station's width or height the frame holds. */
  private span(side: keyof Size): number {
    return this.box[side] / this.tileSize;
  }

  private orient(): void {
    const { subject, width, height, pixelRatio } = this;
    const screen = { width: width / pixelRatio, height: height / pixelRatio };
    this.isTurned = isBetterTurned(subject, screen);
  }

  private setZoom(zoom: number): void {
    this.zoom = clamp(zoom, 0.7 * this.fittingZoom, MAX_TILE_SIZE * this.pixelRatio);
    this.scale = this.zoom >= FINE_STEPS ? Math.floor(this.zoom) : this.zoom;
  }
}

const AXES = [
  ['x', 'width'],
  ['y', 'height'],
] as const;

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
