import type { Point } from '../../pathfinding/index.ts';
import type { Brush } from '../../view/camera/pointer.ts';
import { distance } from '../../view/shared/motion/speed-profile.ts';
import type { LabState } from './lab-state.ts';

/** How near a marker a press must be to take hold of it, in page pixels. */
const GRAB_RADIUS_PIXELS = 20;
/** How far a press may wander, in page pixels, and still be a tap. */
const MAX_TAP_TRAVEL_PIXELS = 6;

export type Marker = 'start' | 'goal' | 'via';

/** A drag moves the marker under it, or else the view. A tap picks a cell. */
export class MarkerDrag implements Brush {
  /** The marker that the next tap moves, in place of the default one. */
  armed: Marker | undefined;
  private press: { readonly held: Marker | undefined; at: Point; travel: number } | undefined;

  constructor(
    private readonly labState: LabState,
    private readonly defaultMarker: () => Marker | undefined,
  ) {}

  stroke(from: Point, to: Point): void {
    const { pointer, viewport } = this.labState.host.stage;
    const pixels = viewport.tileSize;
    const press = (this.press ??= {
      held: this.markerAt(from, GRAB_RADIUS_PIXELS / pixels),
      at: to,
      travel: 0,
    });
    press.at = to;
    press.travel += distance(from, to) * pixels;
    if (press.travel <= MAX_TAP_TRAVEL_PIXELS) return;
    if (press.held) return this.pick(to, press.held);
    const drag = viewport.toPageDirection({ x: to.x - from.x, y: to.y - from.y });
    viewport.pan(drag.x * pixels, drag.y * pixels);
    pointer.onPan();
  }

  lift(): void {
    if (this.press && this.press.travel <= MAX_TAP_TRAVEL_PIXELS)
      this.pick(this.press.at, this.armed ?? this.defaultMarker());
    this.press = undefined;
  }

  private pick({ x, y }: Point, marker: Marker | undefined): void {
    const { labState } = this;
    const cell = labState.shown.cellAt(x, y);
    if (cell === undefined) return;
    labState.inspected = cell;
    if (!marker) return;
    // A query made on the next frame would put the marker back.
    labState.ensureQuery();
    labState.setup[marker] = cell;
    this.armed = undefined;
  }

  private markerAt(point: Point, reach: number): Marker | undefined {
    const { setup, shown } = this.labState;
    const gap = (marker: Marker): number => distance(point, shown.centreOf(setup[marker]!));
    const nearest = gap('start') < gap('goal') ? 'start' : 'goal';
    return gap(nearest) < Math.max(0.7, reach) ? nearest : undefined;
  }
}
