import type { Point } from '../../pathfinding/index.ts';
import type { Figure } from '../../sim/puzzle/moment.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import type { Projection } from '../camera/projection.ts';
import type { Pose } from '../shared/motion/flight.ts';

/** How far apart bodies like to be, and how far their middles keep from a wall or a danger, in tiles. */
const GAP = 1.05;
const CLEARANCE = 0.34;
/** Which way, on the page, each is nudged from the one before, so that two on one spot can part. */
const NUDGE = { x: 0.04, y: 0.012 };
/** Bodies part in this many small shoves, so that they slide along a wall and never cross it. */
const SHOVES = 12;
/** A second. */
const EASING = 12;

type Shift = { x: number; y: number };

/** Crew block nobody, so bodies that meet are drawn apart, and none is hidden. */
export class BodySpacing {
  private readonly shifts: Shift[] = [];

  constructor(
    private readonly station: Station,
    private readonly view: Pick<Projection, 'toTileDirection'>,
  ) {}

  part(pose: Pose, crew: readonly Figure[], seconds: number): { pose: Pose; crew: Figure[] } {
    const homes = [pose, ...crew];
    const isAbout = [
      !pose.riding,
      ...crew.map(({ status, riding }) => !riding && (status === 'awake' || status === 'dead')),
    ];
    const wanted = this.shove(homes, isAbout);
    const share = 1 - Math.exp(-EASING * seconds);
    const [you, ...others] = homes.map((home, i) => {
      const shift = (this.shifts[i] ??= wanted[i]);
      for (const axis of ['x', 'y'] as const) {
        const left = wanted[i][axis] - shift[axis];
        shift[axis] += Math.abs(left) < 0.002 ? left : share * left;
      }
      this.keepClear(home, shift);
      return { x: home.x + shift.x, y: home.y + shift.y };
    });
    return {
      pose: { ...pose, ...you },
      crew: crew.map((figure, i) => ({ ...figure, ...others[i] })),
    };
  }

  private shove(homes: readonly Point[], isAbout: readonly boolean[]): Shift[] {
    const nudge = this.view.toTileDirection(NUDGE);
    const shifts = homes.map(() => ({ x: 0, y: 0 }));
    for (let round = 0; round < SHOVES; round++) {
      for (let a = 0; a < homes.length; a++) {
        for (let b = a + 1; b < homes.length && isAbout[a]; b++) {
          const dx = homes[b].x + shifts[b].x - homes[a].x - shifts[a].x + nudge.x;
          const dy = homes[b].y + shifts[b].y - homes[a].y - shifts[a].y + nudge.y;
          const gap = Math.hypot(dx, dy);
          if (!isAbout[b] || gap >= GAP || gap === 0) continue;
          const push = (0.2 * (GAP - gap)) / gap;
          for (const [i, way] of [
            [a, -push],
            [b, push],
          ]) {
            shifts[i].x += way * dx;
            shifts[i].y += way * dy;
            this.keepClear(homes[i], shifts[i]);
          }
        }
      }
    }
    return shifts;
  }

  /** Cuts a shift short, so that it takes a body no nearer to an obstacle than it may be, or is. */
  private keepClear(home: Point, shift: Shift): void {
    if (shift.x === 0 && shift.y === 0) return;
    const [left, top] = [Math.floor(home.x + shift.x) - 1, Math.floor(home.y + shift.y) - 1];
    for (let y = top; y < top + 3; y++) {
      for (let x = left; x < left + 3; x++) {
        if (!this.isObstacle(x, y)) continue;
        const away = (by: Point): Point => ({
          x: home.x + by.x - Math.min(x + 1, Math.max(x, home.x + by.x)),
          y: home.y + by.y - Math.min(y + 1, Math.max(y, home.y + by.y)),
        });
        const [was, now] = [away({ x: 0, y: 0 }), away(shift)];
        const least = Math.min(CLEARANCE, Math.hypot(was.x, was.y));
        const gap = Math.hypot(now.x, now.y);
        if (gap >= least) continue;
        if (gap === 0) return void (shift.x = shift.y = 0);
        shift.x += now.x * (least / gap - 1);
        shift.y += now.y * (least / gap - 1);
      }
    }
  }

  private isObstacle(x: number, y: number): boolean {
    const terrain = this.station.terrainAt(x, y);
    const { cost, hot } = TERRAIN[terrain];
    return (
      cost === Infinity ||
      Boolean(hot) ||
      terrain === 'door' ||
      this.station.debris.some(({ tiles }) => tiles.some((tile) => tile.x === x && tile.y === y))
    );
  }
}
