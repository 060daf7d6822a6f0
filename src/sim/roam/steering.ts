import type { TickSpace } from '../../navigation/ticks.ts';
import { Steps } from '../../pathfinding/core/space.ts';
import type { Floor } from './floor.ts';
import { ASTRONAUT, type Walker } from './walker.ts';

/** The extra ticks that a walker will spend to go round another. */
const COURTESY = 10;
/** Squeezing past takes this much longer, which also opens a gap behind someone slow. */
const SQUEEZE = 1.4;
const LEAN = 0.24;

/** Keeps walkers out of each other's way where there is room, and lets them squeeze past where not. */
export class Steering {
  private readonly steps = new Steps();

  constructor(
    private readonly ground: TickSpace,
    private readonly floor: Floor,
  ) {}

  /** The ticks of a step; Infinity if a wall or debris is in its way. */
  ticksFor(from: number, to: number): number {
    const { debris } = this.floor;
    const dx = (to % this.ground.grid.width) - (from % this.ground.grid.width);
    const isHit = debris.has(to) || debris.has(from + dx) || debris.has(to - dx);
    return isHit ? Infinity : this.ground.stepTicks(from, to);
  }

  /** Settles the walker's next step, which must be possible, and gives its ticks. */
  steer(walker: Walker, tick: number): number {
    const { cell, route } = walker;
    const next = route[route.length - 1];
    const other = this.floor.bodyOn(next);
    const ticks = this.ground.stepTicks(cell, next);
    if (!other) return ticks;

    const isCrew = walker.unit !== ASTRONAUT;
    const round =
      isCrew && walker.aside === 0 && route.length > 1
        ? this.wayRound(cell, next, route[route.length - 2])
        : undefined;
    if (round !== undefined) return this.ground.stepTicks(cell, (route[route.length - 1] = round));

    const slowed = isCrew ? Math.ceil(SQUEEZE * ticks) : ticks;
    this.lean(walker, other, next, tick, slowed);
    return slowed;
  }

  /** An empty cell that leads on to `after` nearly as quickly as `taken` does. */
  private wayRound(from: number, taken: number, after: number): number | undefined {
    const { ground, steps } = this;
    let least = ground.stepTicks(from, taken) + ground.stepTicks(taken, after) + COURTESY;
    let best: number | undefined;
    ground.stepsFrom(from, steps);
    for (let i = 0; i < steps.count; i++) {
      const cell = steps.nodes[i];
      if (!this.floor.isEmpty(cell)) continue;
      const ticks = this.ticksFor(from, cell) + ground.stepTicks(cell, after);
      if (ticks < least) [best, least] = [cell, ticks];
    }
    return best;
  }

  /** Each keeps to its own side: the walker to its right, unless the other has already taken that. */
  private lean(walker: Walker, other: Walker, next: number, tick: number, ticks: number): void {
    const [from, to] = [walker.cell, next].map((cell) => this.ground.grid.position(cell));
    const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
    if (length === 0) return;
    const right = { x: (LEAN * (from.y - to.y)) / length, y: (LEAN * (to.x - from.x)) / length };
    const left = { x: -right.x, y: -right.y };
    const isRightTaken =
      other.leansUntil > tick && other.lean.x * right.x + other.lean.y * right.y > 0;
    [walker.lean, other.lean] = isRightTaken ? [left, right] : [right, left];
    walker.leansUntil = tick + 2 * ticks;
    other.leansUntil = Math.max(other.leansUntil, walker.leansUntil);
  }
}
