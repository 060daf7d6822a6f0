import type { Point } from '../../pathfinding/index.ts';
import type { Figure, Moment } from '../../sim/puzzle/moment.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import type { Projection } from '../camera/projection.ts';
import type { Pose } from '../shared/motion/flight.ts';

/** The distance that bodies are pushed apart to. */
const GAP_TILES = 1.05;
/** How far a body's centre is kept from a wall or a hazard. */
const CLEARANCE_TILES = 0.34;
/**
 * A small offset on the page between each pair, which gives two bodies on one spot a direction to
 * separate in.
 */
const NUDGE = { x: 0.04, y: 0.012 };
/**
 * Bodies are separated in this many small steps, so that they slide along a wall and never cross
 * it.
 */
const SEPARATION_STEPS = 12;
/** How quickly a drawn offset approaches its target. */
const EASING_PER_SECOND = 12;

type Shift = { x: number; y: number };

/** Bodies can share a tile in the simulation, so this draws them apart to keep each one visible. */
export class BodySpacing {
  private readonly shifts: Shift[] = [];

  constructor(
    private readonly station: Station,
    private readonly view: Pick<Projection, 'toTileDirection'>,
  ) {}

  /** The astronaut and the walkers, as they are to be drawn. */
  part(pose: Pose, now: Moment, seconds: number): { pose: Pose; moment: Moment } {
    const [you, ...walkers] = this.separate(
      [{ ...pose, status: 'awake' }, ...walkersOf(now)],
      seconds,
    );
    return { pose: { ...pose, x: you.x, y: you.y }, moment: withWalkers(now, walkers) };
  }

  /** The same where there is no astronaut. */
  partWalkers(now: Moment, seconds: number): Moment {
    return withWalkers(now, this.separate(walkersOf(now), seconds));
  }

  private separate(positions: readonly Figure[], seconds: number): Figure[] {
    const takesSpace = positions.map(
      ({ status, riding }) => !riding && (status === 'awake' || status === 'dead'),
    );
    const wanted = this.separatingShifts(positions, takesSpace);
    const share = 1 - Math.exp(-EASING_PER_SECOND * seconds);
    return positions.map((position, i) => {
      const shift = (this.shifts[i] ??= wanted[i]);
      for (const axis of ['x', 'y'] as const) {
        const left = wanted[i][axis] - shift[axis];
        shift[axis] += Math.abs(left) < 0.002 ? left : share * left;
      }
      this.keepClear(position, shift);
      return { ...position, x: position.x + shift.x, y: position.y + shift.y };
    });
  }

  private separatingShifts(positions: readonly Point[], takesSpace: readonly boolean[]): Shift[] {
    const nudge = this.view.toTileDirection(NUDGE);
    const shifts = positions.map(() => ({ x: 0, y: 0 }));
    for (let round = 0; round < SEPARATION_STEPS; round++) {
      for (let a = 0; a < positions.length; a++) {
        for (let b = a + 1; b < positions.length && takesSpace[a]; b++) {
          const dx = positions[b].x + shifts[b].x - positions[a].x - shifts[a].x + nudge.x;
          const dy = positions[b].y + shifts[b].y - positions[a].y - shifts[a].y + nudge.y;
          const gap = Math.hypot(dx, dy);
          if (!takesSpace[b] || gap >= GAP_TILES || gap === 0) continue;
          const push = (0.2 * (GAP_TILES - gap)) / gap;
          for (const [i, factor] of [
            [a, -push],
            [b, push],
          ]) {
            shifts[i].x += factor * dx;
            shifts[i].y += factor * dy;
            this.keepClear(positions[i], shifts[i]);
          }
        }
      }
    }
    return shifts;
  }

  /**
   * Shortens a shift so that the body keeps its clearance from obstacles. A body that is already
   * closer than that gets no closer.
   */
  private keepClear(position: Point, shift: Shift): void {
    if (shift.x === 0 && shift.y === 0) return;
    const [left, top] = [
      Math.floor(position.x + shift.x) - 1,
      Math.floor(position.y + shift.y) - 1,
    ];
    for (let y = top; y < top + 3; y++) {
      for (let x = left; x < left + 3; x++) {
        if (!this.isObstacle(x, y)) continue;
        const away = (by: Point): Point => ({
          x: position.x + by.x - Math.min(x + 1, Math.max(x, position.x + by.x)),
          y: position.y + by.y - Math.min(y + 1, Math.max(y, position.y + by.y)),
        });
        const [was, now] = [away({ x: 0, y: 0 }), away(shift)];
        const minGap = Math.min(CLEARANCE_TILES, Math.hypot(was.x, was.y));
        const gap = Math.hypot(now.x, now.y);
        if (gap >= minGap) continue;
        if (gap === 0) return void (shift.x = shift.y = 0);
        shift.x += now.x * (minGap / gap - 1);
        shift.y += now.y * (minGap / gap - 1);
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

function walkersOf({ crew, janitor }: Moment): readonly Figure[] {
  return janitor ? [...crew, janitor] : crew;
}

function withWalkers(moment: Moment, walkers: readonly Figure[]): Moment {
  const { length } = moment.crew;
  return { ...moment, crew: walkers.slice(0, length), janitor: walkers.at(length) };
}
