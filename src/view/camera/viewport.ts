import type { Point } from '../../pathfinding/index.ts';
import { prefersReducedMotion } from '../shared/motion/reduced-motion.ts';
import { fittingSize, isBetterTurned, sideways, type Size, type FitArea } from './fit-to-screen.ts';
import { Projection } from './projection.ts';

/** The closest zoom, in page pixels a tile. */
export const MAX_TILE_SIZE = 96;
/**
 * From this many canvas pixels per tile, the zoom is rounded to whole pixels, as the steps are too
 * small to notice.
 */
const MIN_ROUNDED_SCALE = 8;
/** How near the middle a followed body is kept, as a share of the frame. */
const FOLLOW_MARGIN_SHARE = 0.18;
/**
 * Under reduced motion the view stays still until the body is this share of the frame from the
 * middle, and then jumps to it.
 */
const JUMP_MARGIN_SHARE = 0.4;

/** A box on the page, in page pixels. */
export interface ViewportBounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Which part of the station the canvas shows, and which way up. */
export class Viewport extends Projection {
  /** Whether the view is fitted to the station, as it is until the player pans or zooms. */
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
    // Ground is sharp only at a whole number of pixels per tile, which is worth a slightly smaller
    // view.
    const zoom = this.fittingZoom;
    this.setZoom(zoom >= 3 && zoom < MIN_ROUNDED_SCALE ? Math.floor(zoom) : zoom);
    const {
      width,
      height,
      essential = { left: 0, top: 0, right: width, bottom: height },
    } = subject;
    const [across, down] = AXES.map(([, side]) => this.span(side) / 2);
    this.centre = {
      x: clamp(width / 2, essential.right - across, essential.left + across),
      y: clamp(height / 2, essential.bottom - down, essential.top + down),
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
      const withinMargin = clamp(
        this.centre[axis],
        body[axis] - FOLLOW_MARGIN_SHARE * span,
        body[axis] + FOLLOW_MARGIN_SHARE * span,
      );
      const target = clamp(
        prefersReducedMotion() ? body[axis] : withinMargin,
        margin,
        this.subject[side] - margin,
      );
      if (!prefersReducedMotion()) this.centre[axis] += (target - this.centre[axis]) * ease;
      else if (Math.abs(body[axis] - this.centre[axis]) > JUMP_MARGIN_SHARE * span)
        this.centre[axis] = target;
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

  /** The frame's size along the station's axes, which are swapped when it is turned. */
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
    this.scale = this.zoom >= MIN_ROUNDED_SCALE ? Math.floor(this.zoom) : this.zoom;
  }
}

const AXES = [
  ['x', 'width'],
  ['y', 'height'],
] as const;

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
