import { LocalDetour, Surroundings } from '../../navigation/local-detour.ts';
import { toTicks, type TickSpace } from '../../station/ticks.ts';
import { FAULT_SHUT_TICKS } from './bulkheads.ts';
import type { Occupancy } from './occupancy.ts';
import type { RouteRequests } from './route-requests.ts';
import { Steering } from './steering.ts';
import { ASTRONAUT, type Walker } from './walker.ts';

/** The ticks for which a walker waits for debris to drift on, before each look for a way round. */
const DEBRIS_WAIT_TICKS = 12;
/** The ticks for which it stays on a tile that it has stepped aside to. */
const STEP_ASIDE_PAUSE_TICKS = 30;

/** Moves walkers along their routes. No walker ever waits for another, so none can deadlock. */
export class WalkerMovement {
  private readonly steering: Steering;
  private readonly isDebris = (cell: number): boolean => this.occupancy.debris.has(cell);

  constructor(
    private readonly ground: TickSpace,
    private readonly occupancy: Occupancy,
    private readonly routing: RouteRequests,
  ) {
    this.steering = new Steering(ground, occupancy);
  }

  /** Call on every tick. */
  move(walker: Walker, tick: number): void {
    if (tick < walker.until) return this.turnBack(walker, tick);
    if (!walker.isStanding) this.occupancy.leave(walker, walker.cell);
    walker.cell = walker.next;
    const wantsToGo = walker.route.length > 0 && (walker.aside > 0 || tick >= walker.pausedUntil);
    if (
      wantsToGo &&
      (this.step(walker, tick) || (this.unblock(walker, tick) && this.step(walker, tick)))
    )
      return;
    this.stand(walker, tick);
  }

  /** Speeds up the rest of a step if the cell being entered has become cheaper. */
  speedUpStep(walker: Walker, tick: number): void {
    const { cell, next, since, until } = walker;
    if (walker.isStanding || tick >= until) return;
    const { ground } = this;
    let ticks = ground.stepTicks(cell, next);
    // A diagonal that has begun is finished, even past a corner that has since been walled.
    if (ticks === Infinity) ticks = Math.max(1, toTicks(Math.SQRT2 * ground.grid.costs[next]));
    if (ticks < until - since) this.retime(walker, tick, (until - tick) / (until - since), ticks);
  }

  /** Gives up a slow step if the route leads straight back. */
  private turnBack(walker: Walker, tick: number): void {
    const { cell, next, route, since, until } = walker;
    const isSteppingAside = walker.aside > 0 || tick < walker.pausedUntil;
    if (!walker.isInSlowStep || route.at(-1) !== cell || isSteppingAside) return;
    const ticks = this.ground.stepTicks(next, cell);
    if (ticks === Infinity) return;
    [walker.cell, walker.next] = [next, route.pop()!];
    walker.trail?.push(cell);
    walker.detour = undefined;
    this.retime(walker, tick, (tick - since) / (until - since), ticks);
  }

  /**
   * Changes the step's length to `ticks`, keeping `share` of it still to go so that the walker does
   * not jump.
   */
  private retime(walker: Walker, tick: number, share: number, ticks: number): void {
    const until = tick + Math.max(1, Math.ceil(share * ticks));
    if (walker.pausedUntil > walker.until) walker.pausedUntil += until - walker.until;
    walker.since = until - ticks;
    walker.until = until;
  }

  private step(walker: Walker, tick: number): boolean {
    const { occupancy, steering } = this;
    const { cell, route } = walker;
    if (steering.ticksFor(cell, route[route.length - 1]) === Infinity) return false;
    const ticks = steering.steer(walker, tick);
    occupancy.stopStanding(walker, cell);
    occupancy.enter(walker, (walker.next = route.pop()!));
    walker.since = tick;
    walker.until = tick + ticks;
    walker.blockedSince = undefined;
    walker.trail?.push(walker.next);
    if (walker.aside > 0 && --walker.aside === 0)
      walker.pausedUntil = walker.until + STEP_ASIDE_PAUSE_TICKS;
    if (route.length <= (walker.detour?.beyond ?? -1)) walker.detour = undefined;
    return true;
  }

  /** Waits, mends the route nearby, or asks for a new one. Says whether the route is mended. */
  private unblock(walker: Walker, tick: number): boolean {
    const { cell, route } = walker;
    if (walker.aside > 0) {
      // Stepping aside is blocked, so drop its remaining steps and the matching steps back.
      route.length = Math.max(0, route.length - 2 * walker.aside);
      walker.aside = 0;
      return false;
    }
    const next = route[route.length - 1];
    const isWalled = this.ground.stepTicks(cell, next) === Infinity;
    const waited = tick - (walker.blockedSince ??= tick);
    if (waited % DEBRIS_WAIT_TICKS !== 0 || (waited === 0 && !isWalled)) return false;

    const { grid } = this.ground;
    if (grid.position(cell).deck === grid.position(next).deck) {
      if (!walker.detour?.holds(cell))
        walker.detour = new LocalDetour(grid, cell, route, this.isDebris);
      const way = walker.detour.wayFrom(cell, this.isDebris).slice(1);
      if (way.length > 0) {
        route.splice(walker.detour.beyond, Infinity, ...way.reverse());
        return true;
      }
      walker.detour = undefined;
    }
    // Long enough for a faulty bulkhead to have opened.
    if (isWalled && waited > FAULT_SHUT_TICKS && !walker.trail && walker.goals.length > 0)
      this.routing.ask(walker);
    return false;
  }

  /** The astronaut may stand anywhere. Anyone else moves off a tile that is taken. */
  private stand(walker: Walker, tick: number): void {
    const { occupancy } = this;
    const { cell, route } = walker;
    const holder = occupancy.standing.get(cell);
    if (holder === walker) return;
    if (!holder || walker.unit === ASTRONAUT) return void occupancy.standing.set(cell, walker);

    const near = new Surroundings(this.ground.grid, cell);
    let way = near.wayToNearest(cell, (other) => occupancy.isEmpty(other), this.isDebris);
    // In a dense crowd no tile nearby may be free. The walker then moves to any other tile and
    // tries again.
    if (way.length === 0) way = near.wayToNearest(cell, (other) => other !== cell, this.isDebris);
    if (way.length === 0) return;
    if (route.length > 0 || walker.goals.includes(cell)) route.push(...way.slice(0, -1));
    route.push(...way.slice(1).reverse());
    walker.aside = way.length - 1;
    walker.detour = undefined;
    this.step(walker, tick);
  }
}
