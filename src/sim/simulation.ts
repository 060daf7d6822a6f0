import type { Edit } from '../station/edit.ts';
import type { Level } from '../station/level.ts';
import { Station } from '../station/station.ts';
import { Planner, type Plan, type Waypoint } from './planner.ts';

export type Command = { type: 'go'; goal: number } | { type: 'edit'; edit: Edit };

export type SimEvent =
  /** The astronaut has a new route, from where the current step ends. */
  | { type: 'routed'; route: readonly Waypoint[] }
  | { type: 'refused'; plan: Plan }
  | { type: 'edited'; undo: Edit }
  | { type: 'arrived'; cell: number; tick: number };

/** The rules. No clock and no chance: the same commands on the same ticks give the same state. */
export class Simulation {
  readonly station: Station;
  readonly planner: Planner;
  tick = 0;
  /** The cell that the astronaut is on or last left. */
  cell: number;
  /** Where the astronaut is bound; undefined at rest. */
  goal: number | undefined;
  private ahead: Waypoint[] = [];
  private stepBegan = 0;

  constructor(level: Level) {
    this.station = new Station(level);
    this.planner = new Planner(this.station.grid);
    this.cell = this.station.grid.id(level.start.x, level.start.y);
  }

  /** Where and when the current step ends: the first moment that a new order can change. */
  get turningPoint(): Waypoint {
    const midStep = this.ahead.length > 0 && this.tick > this.stepBegan;
    return midStep ? this.ahead[0] : { cell: this.cell, tick: this.tick };
  }

  /** What a `go` to this cell would do. */
  preview(goal: number): Plan {
    return this.planner.plan(this.turningPoint, goal);
  }

  /** Whether an edit would put something solid where the astronaut is. */
  wallsIn(edit: Edit, alsoCovered: readonly number[] = []): boolean {
    return [this.cell, this.turningPoint.cell, ...alsoCovered].some((cell) => {
      const tile = edit.tiles.get(cell);
      return tile !== undefined && this.station.costOf(tile) === Infinity;
    });
  }

  apply(command: Command): SimEvent[] {
    return command.type === 'go' ? this.go(command.goal) : this.edit(command.edit);
  }

  /** Runs the world up to a whole tick. */
  advanceTo(tick: number): SimEvent[] {
    const events: SimEvent[] = [];
    while (this.ahead.length > 0 && this.ahead[0].tick <= tick) {
      [{ cell: this.cell, tick: this.stepBegan }] = this.ahead.splice(0, 1);
      if (this.ahead.length > 0) continue;
      if (this.cell === this.goal) {
        events.push({ type: 'arrived', cell: this.cell, tick: this.stepBegan });
      }
      this.goal = undefined;
    }
    this.tick = Math.max(this.tick, tick);
    return events;
  }

  private go(goal: number): SimEvent[] {
    const plan = this.preview(goal);
    return [plan.arrives ? this.follow(plan) : { type: 'refused', plan }];
  }

  private edit(edit: Edit): SimEvent[] {
    if (this.wallsIn(edit)) throw new RangeError('An edit cannot wall in the astronaut');
    const events: SimEvent[] = [{ type: 'edited', undo: this.station.apply(edit) }];
    if (this.goal === undefined) return events;
    // A goal that was cut off stays the goal, so an undo on the way sends the astronaut on again.
    const plan = this.preview(this.goal);
    events.push(this.follow(plan));
    if (!plan.arrives) events.push({ type: 'refused', plan });
    return events;
  }

  private follow({ goal, route }: Plan): SimEvent {
    if (route[0].tick === this.tick) this.stepBegan = this.tick;
    this.ahead = route.filter(({ tick }) => tick > this.tick);
    this.goal = this.ahead.length > 0 ? goal : undefined;
    return { type: 'routed', route };
  }
}
