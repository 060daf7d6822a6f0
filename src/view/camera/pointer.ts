import type { Point } from '../../pathfinding/index.ts';
import { distance } from '../shared/motion/speed-profile.ts';
import type { Viewport } from './viewport.ts';

/** How far a press may wander, in page pixels, and still be a click. */
const CLICK_TOLERANCE_PIXELS = { mouse: 5, finger: 10 };
/** How far two fingers may move the view, in page pixels, and still only be zooming. */
const PINCH_TOLERANCE_PIXELS = 60;
/** Pixels in a wheel event's unit: a pixel, a line, a page. */
const PIXELS_PER_WHEEL_UNIT = [1, 32, 400];

/** Takes over the main button, so that a drag draws and does not pan. Points are in tiles. */
export interface Brush {
  stroke(from: Point, to: Point): void;
  lift(): void;
  /** Called in place of `lift` when the system or a second finger breaks the stroke off. */
  cancel?(): void;
}

/** Turns mouse, pen and touch on the canvas into hovering, clicks, strokes, pans and zooms. */
export class Pointer {
  /** Asked at each event, since a press on the stage can follow a choice of tool within a frame. */
  chooseBrush: () => Brush | undefined = () => undefined;
  /** The tile's centre that the keyboard points at, until the mouse or a finger takes over. */
  cursor: Point | undefined;
  onClick: (tiles: Point, byFinger: boolean) => void = () => {};
  onPan: () => void = () => {};
  /** Asked when a press turns into a drag. If it gives a brush, that gets the drag, and nothing pans. */
  onGrab: ((tiles: Point) => Brush | undefined) | undefined;
  private grabbed: Brush | undefined;
  private mousePosition: Point | undefined;
  private readonly pressed = new Map<number, Point>();
  private gesture: 'click' | 'stroke' | 'pan' = 'click';
  /** How far the view has moved since a second finger came down. Undefined if none has. */
  private pinchShift: Point | undefined;

  constructor(
    private readonly canvas: HTMLElement,
    private readonly viewport: Viewport,
  ) {
    canvas.addEventListener('pointerdown', (event) => this.press(event));
    canvas.addEventListener('pointermove', (event) => this.move(event));
    canvas.addEventListener('pointerup', (event) => this.release(event));
    canvas.addEventListener('pointercancel', (event) => this.release(event));
    // A browser repeats the last move, with no movement, when the page changes under a still mouse.
    addEventListener('pointermove', ({ movementX, movementY }) => {
      if (movementX || movementY) this.cursor = undefined;
    });
    canvas.addEventListener('pointerleave', () => (this.mousePosition = undefined));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
  }

  get brush(): Brush | undefined {
    return this.chooseBrush();
  }

  get isDown(): boolean {
    return this.pressed.size > 0;
  }

  /** In tiles. Worked out on each call, because the camera can move under a still mouse. */
  get hovered(): Point | undefined {
    if (this.cursor) return this.cursor;
    const panning = this.isDown && this.gesture === 'pan';
    return this.mousePosition && !panning ? this.viewport.toTiles(this.mousePosition) : undefined;
  }

  /** In tiles: where a press that may yet be a click is held. A finger has no other hover. */
  get held(): Point | undefined {
    const [point] = this.pressed.values();
    return point && this.gesture === 'click' ? this.viewport.toTiles(point) : undefined;
  }

  /** Takes over a press that began elsewhere on the page, as a stroke of `brush`. */
  takeOver(event: PointerEvent, brush: Brush): void {
    const point = pagePoint(event);
    this.cursor = undefined;
    this.canvas.setPointerCapture(event.pointerId);
    this.pressed.set(event.pointerId, point);
    this.gesture = 'stroke';
    this.grabbed = brush;
    this.stroke(point, point);
  }

  private press(event: PointerEvent): void {
    const point = pagePoint(event);
    this.cursor = undefined;
    this.canvas.setPointerCapture(event.pointerId);
    this.pressed.set(event.pointerId, point);
    this.pinchShift = this.pressed.size > 1 ? { x: 0, y: 0 } : undefined;
    if (this.gesture === 'stroke') this.endStroke(false);
    if (this.pressed.size > 1 || event.button !== 0) this.gesture = 'pan';
    else this.gesture = this.brush ? 'stroke' : 'click';
    // A finger may be the first of a pinch, so it paints only once it moves or lifts.
    if (this.gesture === 'stroke' && event.pointerType !== 'touch') this.stroke(point, point);
  }

  private move(event: PointerEvent): void {
    const point = pagePoint(event);
    const isFinger = event.pointerType === 'touch';
    if (!isFinger) this.mousePosition = point;
    const last = this.pressed.get(event.pointerId);
    if (!last) return;
    if (this.gesture === 'click') {
      if (
        distance(last, point) <=
        (isFinger ? CLICK_TOLERANCE_PIXELS.finger : CLICK_TOLERANCE_PIXELS.mouse)
      )
        return;
      this.grabbed = this.onGrab?.(this.viewport.toTiles(last));
      this.gesture = this.grabbed ? 'stroke' : 'pan';
    }
    this.pressed.set(event.pointerId, point);
    if (this.gesture === 'stroke') this.stroke(last, point);
    else this.drag(event.pointerId, last, point);
  }

  private release(event: PointerEvent): void {
    const last = this.pressed.get(event.pointerId);
    if (!last) return;
    this.pressed.delete(event.pointerId);
    const lifted = event.type === 'pointerup';
    if (this.gesture === 'click' && lifted) {
      this.onClick(this.viewport.toTiles(pagePoint(event)), event.pointerType === 'touch');
    }
    if (this.gesture === 'stroke') {
      if (lifted) this.stroke(last, last);
      this.endStroke(lifted);
      this.gesture = 'click';
    }
  }

  private stroke(from: Point, to: Point): void {
    (this.grabbed ?? this.brush)?.stroke(this.viewport.toTiles(from), this.viewport.toTiles(to));
  }

  private endStroke(isLifted: boolean): void {
    const brush = this.grabbed ?? this.brush;
    if (!isLifted && brush?.cancel) brush.cancel();
    else brush?.lift();
    this.grabbed = undefined;
  }

  /**
   * One finger pans. With two, each move zooms about their midpoint and pans by as much as it
   * moved.
   */
  private drag(id: number, from: Point, to: Point): void {
    const other = [...this.pressed].find(([key]) => key !== id)?.[1];
    const share = other ? 0.5 : 1;
    const [dx, dy] = [(to.x - from.x) * share, (to.y - from.y) * share];
    this.viewport.pan(dx, dy);
    if (other && distance(other, from) > 0) {
      const middle = { x: (other.x + to.x) / 2, y: (other.y + to.y) / 2 };
      this.viewport.zoomAt(middle, distance(other, to) / distance(other, from));
    }
    this.pinchShift &&= { x: this.pinchShift.x + dx, y: this.pinchShift.y + dy };
    const { pinchShift } = this;
    if (!pinchShift || Math.hypot(pinchShift.x, pinchShift.y) > PINCH_TOLERANCE_PIXELS)
      this.onPan();
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * PIXELS_PER_WHEEL_UNIT[event.deltaMode];
    // A trackpad pinch arrives as small wheel steps with Ctrl held.
    this.viewport.zoomAt(pagePoint(event), Math.exp(-pixels * (event.ctrlKey ? 0.008 : 0.0016)));
  }
}

function pagePoint(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}
