import type { TickSpace } from '../../station/ticks.ts';
import type { Point } from '../../pathfinding/index.ts';
import { Steps } from '../../pathfinding/internal.ts';
import type { Occupancy } from './occupancy.ts';
import { ASTRONAUT, SLOW_STEP_TICKS, type Walker } from './walker.ts';

/** The extra ticks that a walker will spend to go round another. */
const MAX_SIDESTEP_TICKS = 10;
/** Squeezing past takes this much longer, which also opens a gap behind someone slow. */
const SQUEEZE_SLOWDOWN = 1.4;
const LEAN_TILES = 0.24;

/** Keeps walkers out of each other's way where there is room, and lets them squeeze past where not. */
export class Steering {
  private readonly steps = new Steps();

  constructor(
    private readonly ground: TickSpace,
    private readonly occupancy: Occupancy,
  ) {}

  /** The ticks of a step; Infinity if a wall or debris is in its way. */
  ticksFor(from: number, to: number): number {
    const { debris } = this.occupancy;
    const dx = (to % this.ground.grid.width) - (from % this.ground.grid.width);
    const isHit = debris.has(to) || debris.has(from + dx) || debris.has(to - dx);
    return isHit ? Infinity : this.ground.stepTicks(from, to);
  }

  /**
   * Chooses the walker's next step and returns its ticks. The next step on its route must not be
   * blocked.
   */
  steer(walker: Walker, tick: number): number {
    const { cell, route } = walker;
    const next = route[route.length - 1];
    const others = this.occupancy.bodiesOn(next);
    const ticks = this.ground.stepTicks(cell, next);
    if (others.length === 0) return ticks;

    const isCrew = walker.unit !== ASTRONAUT;
    const round =
      isCrew && walker.aside === 0 && route.length > 1
        ? this.wayRound(cell, next, route[route.length - 2])
        : undefined;
    if (round !== undefined) return this.ground.stepTicks(cell, (route[route.length - 1] = round));

    const slowed = isCrew ? Math.ceil(SQUEEZE_SLOWDOWN * ticks) : ticks;
    for (const other of others) this.lean(walker, other, next, tick, slowed);
    return slowed;
  }

  /** An empty cell that leads on to `after` nearly as quickly as `taken` does. */
  private wayRound(from: number, taken: number, after: number): number | undefined {
    const { ground, steps } = this;
    let least = ground.stepTicks(from, taken) + ground.stepTicks(taken, after) + MAX_SIDESTEP_TICKS;
    let best: number | undefined;
    ground.stepsFrom(from, steps);
    for (let i = 0; i < steps.count; i++) {
      const cell = steps.nodes[i];
      if (!this.occupancy.isEmpty(cell)) continue;
      const ticks = this.ticksFor(from, cell) + ground.stepTicks(cell, after);
      if (ticks < least) [best, least] = [cell, ticks];
    }
    return best;
  }

  /** The walker keeps right, and the other makes room on the left. */
  private lean(walker: Walker, other: Walker, next: number, tick: number, ticks: number): void {
    const ahead = this.stride(walker.cell, next);
    const length = Math.sqrt(ahead.x ** 2 + ahead.y ** 2);
    if (length === 0) return;
    // Walkers who meet head-on need the room most, so overtaking never changes a lean that is under
    // way.
    const theirs = this.stride(other.cell, other.next);
    const isCatchingUp = ahead.x * theirs.x + ahead.y * theirs.y > 0;
    if (isCatchingUp && Math.max(walker.leansUntil, other.leansUntil) > tick) return;
    walker.lean = { x: (-LEAN_TILES * ahead.y) / length, y: (LEAN_TILES * ahead.x) / length };
    other.lean = { x: -walker.lean.x, y: -walker.lean.y };
    walker.leansUntil = other.leansUntil = Math.max(
      tick + 2 * Math.min(ticks, SLOW_STEP_TICKS),
      other.leansUntil,
    );
  }

  private stride(from: number, to: number): Point {
    const [start, end] = [from, to].map((cell) => this.ground.grid.position(cell));
    return { x: end.x - start.x, y: end.y - start.y };
  }
}
