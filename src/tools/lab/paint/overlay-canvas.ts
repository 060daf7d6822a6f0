import type { Point } from '../../../pathfinding/index.ts';
import { element } from '../../../ui/dom.ts';
import type { FitArea } from '../../../view/camera/fit-to-screen.ts';
import type { Viewport } from '../../../view/camera/viewport.ts';
import type { ShownMap } from '../../console/console-host.ts';
import type { LabMap } from '../maps/lab-map.ts';
import { OverlayPen } from './overlay-pen.ts';

/** In page pixels a tile. A map that fits only below this is shown from closer in. */
const LEGIBLE = 6;
/** The tiles shown round the start and goal of such a map. */
const MARGIN = 12;

/** A canvas over the stage's, on the same view. Unlike the baked chart, it can change on every frame. */
export class OverlayCanvas {
  readonly canvas = element('canvas', { id: 'lab-marks', hidden: true, ariaHidden: 'true' });
  /** How the station was seen before another map took its place. */
  private left:
    Readonly<{ subject: FitArea; at: Point; zoom: number; fitted: boolean }> | undefined;

  constructor(private readonly viewport: Viewport) {}

  /** Changes whenever the view does. */
  get view(): string {
    const { origin, scale, width, height } = this.viewport;
    return [origin.x, origin.y, scale, width, height].join();
  }

  /** Fits the view to a map of the lab's own, or gives it back to the station. */
  frame(board: LabMap | undefined): void {
    const { viewport, left } = this;
    const { frame, subject, tileSize, fitted } = viewport;
    if (board?.layout) {
      const middle = { x: frame.left + frame.width / 2, y: frame.top + frame.height / 2 };
      this.left ??= { subject, at: viewport.toTiles(middle), zoom: tileSize, fitted };
      viewport.fit(board.layout);
      if (viewport.tileSize < LEGIBLE) this.closeIn(board.layout, board);
    } else if (left) {
      viewport.fit(left.subject);
      if (!left.fitted) viewport.lookAt(left.at, left.zoom);
      this.left = undefined;
    }
  }

  /** Wipes the canvas. An opaque one hides the station. */
  begin(shown: ShownMap, isOpaque: boolean): OverlayPen {
    const { origin, scale, width, height, tileSize, upright, visible } = this.viewport;
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    canvas.classList.toggle('opaque', isOpaque);
    const pen = canvas.getContext('2d')!;
    pen.restore();
    pen.save();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(scale, 0, 0, scale, origin.x, origin.y);
    pen.rotate(-upright);
    pen.lineJoin = 'round';
    const area = {
      left: Math.max(0, visible.left),
      top: Math.max(0, visible.top),
      right: Math.min(shown.width, visible.right),
      bottom: Math.min(shown.height, visible.bottom),
    };
    return new OverlayPen(pen, shown, area, tileSize);
  }

  private closeIn(layout: ShownMap, { start, goal }: LabMap): void {
    const [a, b] = [layout.centreOf(start), layout.centreOf(goal)];
    const { width, height } = this.viewport.frame;
    const zoom = Math.min(
      width / (Math.abs(a.x - b.x) + 2 * MARGIN),
      height / (Math.abs(a.y - b.y) + 2 * MARGIN),
    );
    this.viewport.lookAt({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, zoom);
  }
}
