import type { World } from '../../sim/roam/world.ts';
import { WalkerPosition, placeInStep, shareOf } from './walker-position.ts';
import { SmoothedRoute } from './smoothed-route.ts';
import type { DeckPoint } from './shown-deck.ts';

/**
 * Where the astronaut is drawn. The world moves them from cell to cell, and the drawn body keeps
 * pace along a smoothed line.
 */
export class AstronautMotion {
  readonly body: WalkerPosition;
  course: SmoothedRoute | undefined;
  /** How far along the course it is. Undefined during a step that is not part of it. */
  private reached: number | undefined;

  constructor(private readonly world: World) {
    this.body = new WalkerPosition(world.station, world.astronaut);
  }

  /** True also while a route is awaited, and until the drawn body has come to rest. */
  get moving(): boolean {
    const { route, trail, isStanding } = this.world.astronaut;
    return route.length > 0 || !isStanding || trail !== undefined || this.body.speed > 0;
  }

  /** What is left of the line, from the body on. */
  get ahead(): DeckPoint[] {
    const { body, course, reached } = this;
    return [body, ...(course?.cornersAfter(reached ?? -1) ?? [])];
  }

  advance(clock: number, seconds: number): void {
    const { astronaut, station } = this.world;
    const { cell, next, route, isStanding } = astronaut;
    if (isStanding && route.length === 0) this.course = undefined;
    else if (!this.isOnCourse) {
      // A line cannot double back, so a step that is about to be undone is left out of it.
      const start = isStanding || route.at(-1) === cell ? [next] : [cell, next];
      this.course = new SmoothedRoute(this.world, [...start, ...route.toReversed()]);
    }
    const { course } = this;
    const index = course ? course.cells.length - 1 - route.length : 0;
    this.reached =
      index > 0 || isStanding ? course?.reached(index, shareOf(astronaut, clock)) : undefined;
    const place =
      this.reached === undefined
        ? placeInStep(station, astronaut, clock)
        : course!.placeAt(this.reached);
    this.body.ease(place, clock, seconds);
  }

  private get isOnCourse(): boolean {
    const { next, route } = this.world.astronaut;
    const cells = this.course?.cells ?? [];
    const last = cells.length - 1;
    return (
      cells[last - route.length] === next && route.every((cell, i) => cell === cells[last - i])
    );
  }
}
