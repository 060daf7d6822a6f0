import type { Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { distance } from '../../view/shared/motion/speed-profile.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { sound } from '../sound/sound.ts';

/** How far a tap may miss by, in page pixels. */
const TAP_TOLERANCE_PX = 20;
/** How long a refused click stays on show, in ms. A finger leaves no hover to keep it there. */
const REFUSAL_SHOWN_MS = 3500;
/** The pod is drawn wider than its tile. */
const POD_RADIUS = 0.85;

/** The cell that a player means by pointing somewhere: the nearest fixture, shaft or door within `slack` tiles, if any. */
function intendedCell(station: Station, point: Point, tolerance: number): number | undefined {
  const { fixtures, shafts, wiring } = station;
  const pod = fixtures.find(({ kind }) => kind === 'pod')?.cell;
  const targets = [
    ...fixtures.map(({ cell }) => cell),
    ...shafts.flatMap(({ top, bottom }) => [top, bottom]),
    ...wiring.doors.keys(),
  ];
  const near = targets
    .map((cell) => ({ cell, gap: distance(point, station.centreOf(cell)) }))
    .filter(({ cell, gap }) => gap < Math.max(tolerance, cell === pod ? POD_RADIUS : 0))
    .sort((a, b) => a.gap - b.gap);
  return near.at(0)?.cell ?? station.cellAt(point.x, point.y);
}

/** The cell that the player has in mind, whose preview is to be shown. */
export class PointedCell {
  /** The last destination, for as long as the mouse or the cursor stays on it. */
  private lastGoal: number | undefined;
  /** A cell that a finger has tapped once, or whose click was refused. */
  private pinned: { readonly cell: number; readonly until: number } | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly station: Station,
  ) {}

  /** The cell that a second tap would go to. */
  get tapped(): number | undefined {
    return this.pinned?.until === Infinity ? this.pinned.cell : undefined;
  }

  /** The cell that Enter would go to. */
  get underCursor(): number | undefined {
    const { cursor } = this.stage.pointer;
    return cursor && intendedCell(this.station, cursor, 0);
  }

  /** The cell to preview. The last goal is skipped, as clicking it again would reverse the move's effect. */
  get cell(): number | undefined {
    const { pinned, station } = this;
    const { brush, hovered } = this.stage.pointer;
    const cell = hovered && !brush ? intendedCell(station, hovered, 0) : undefined;
    if (cell !== this.lastGoal) this.lastGoal = undefined;
    // Solid tiles get no preview, or the preview would flicker across every wall.
    if (
      cell !== this.lastGoal &&
      cell !== undefined &&
      station.costOf(station.tile(cell)) < Infinity
    )
      return cell;
    return pinned && performance.now() < pinned.until ? pinned.cell : undefined;
  }

  clicked(point: Point, byFinger: boolean): number | undefined {
    return intendedCell(
      this.station,
      point,
      byFinger ? TAP_TOLERANCE_PX / this.stage.viewport.tileSize : 0,
    );
  }

  tap(cell: number): void {
    sound.play('preview');
    this.pinned = { cell, until: Infinity };
  }

  showRefused(cell: number): void {
    this.pinned = { cell, until: performance.now() + REFUSAL_SHOWN_MS };
  }

  /** Call after any change. After a move, pass its goal, so that it is not previewed again. */
  reset(lastGoal?: number): void {
    this.pinned = undefined;
    this.lastGoal = lastGoal;
  }
}
