import type { Point } from '../../../pathfinding/index.ts';
import { element } from '../../../ui/dom.ts';
import type { FitArea } from '../../../view/camera/fit-to-screen.ts';
import type { Viewport } from '../../../view/camera/viewport.ts';
import type { ShownMap } from '../../console/console-host.ts';
import type { LabMap } from '../maps/lab-map.ts';
import { OverlayPen } from './overlay-pen.ts';

/** If the whole map fits only at a smaller zoom than this, the view zooms in on the query. */
const MIN_PIXELS_PER_TILE = 6;
/** The space left around the start and the goal when the view zooms in on them. */
const QUERY_MARGIN_TILES = 12;

/**
 * A canvas above the stage that follows its camera. Unlike the stage's baked overlay, it can be
 * redrawn on every frame.
 */
export class OverlayCanvas {
  readonly canvas = element('canvas', { id: 'lab-marks', hidden: true, ariaHidden: 'true' });
  /** The camera's view of the station, saved while another map is shown. */
  private savedView:
    Readonly<{ subject: FitArea; at: Point; zoom: number; fitted: boolean }> | undefined;

  constructor(private readonly viewport: Viewport) {}

  /** Changes whenever the view does. */
  get view(): string {
    const { origin, scale, width, height } = this.viewport;
    return [origin.x, origin.y, scale, width, height].join();
  }

  /** Fits the camera to an example or failure map, or restores its saved view of the station. */
  frame(labMap: LabMap | undefined): void {
    const { viewport, savedView } = this;
    const { frame, subject, tileSize, fitted } = viewport;
    if (labMap?.layout) {
      const middle = { x: frame.left + frame.width / 2, y: frame.top + frame.height / 2 };
      this.savedView ??= { subject, at: viewport.toTiles(middle), zoom: tileSize, fitted };
      viewport.fit(labMap.layout);
      if (viewport.tileSize < MIN_PIXELS_PER_TILE) this.zoomToQuery(labMap.layout, labMap);
    } else if (savedView) {
      viewport.fit(savedView.subject);
      if (!savedView.fitted) viewport.lookAt(savedView.at, savedView.zoom);
      this.savedView = undefined;
    }
  }

  /** Clears the canvas and returns a pen for it. An opaque canvas hides the station. */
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

  private zoomToQuery(layout: ShownMap, { start, goal }: LabMap): void {
    const [a, b] = [layout.centreOf(start), layout.centreOf(goal)];
    const { width, height } = this.viewport.frame;
    const zoom = Math.min(
      width / (Math.abs(a.x - b.x) + 2 * QUERY_MARGIN_TILES),
      height / (Math.abs(a.y - b.y) + 2 * QUERY_MARGIN_TILES),
    );
    this.viewport.lookAt({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, zoom);
  }
}
