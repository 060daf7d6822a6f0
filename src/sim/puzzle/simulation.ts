import { chain, isEmpty, NO_EDIT, type Edit } from '../../station/map-edit.ts';
import type { Level } from '../../station/level-format.ts';
import { Station } from '../../station/station.ts';
import { legOf, type Leg } from './leg.ts';
import { momentAt, type Moment } from './moment.ts';
import { RoutePlanner, type RouteMethod, type Plan } from './route-planner.ts';
import { GameRules } from './game-rules.ts';
import { everyWalker, isOver, type Move, type State } from './state.ts';
import { type Waypoint } from '../shared/walk.ts';

/** A move as a replay needs it: with the tick on which it ended, if that was short of its goal. */
export interface Turn {
  readonly move: Move;
  readonly stop?: number;
}

/**
 * One run of a level, as the list of its legs. The world moves only when the astronaut does, so each
 * move is worked out to its end at once, and the view plays it back afterwards. Where a method takes a
 * `tick`, that is how far the playback has got: a new order cuts the last leg short from there.
 */
export class Simulation {
  readonly station: Station;
  readonly planner: RoutePlanner;
  readonly legs: Leg[] = [];
  /** Everything that the Nav console has changed. */
  edits = NO_EDIT;
  /** The edit that would take all of those back. It is empty while the map is as it was loaded. */
  editToOriginal = NO_EDIT;
  /** How things stood before the first move. */
  opening: State;
  private wasAssisted = false;

  constructor(level: Level) {
    this.station = new Station(level);
    this.planner = new RoutePlanner(new GameRules(this.station));
    this.opening = this.rules.opening;
  }

  get rules(): GameRules {
    return this.planner.rules;
  }

  /** How things stand once the last move is done. */
  get state(): State {
    return this.legs.at(-1)?.to ?? this.opening;
  }

  /**
   * Whether the Nav console has had a hand in the run. It then earns no medal, and is not saved. An edit that
   * is taken back before any move is made on it does not count.
   */
  get isEdited(): boolean {
    return this.wasAssisted || !isEmpty(this.editToOriginal);
  }

  get turns(): Turn[] {
    return this.legs.map(({ move, arrival, to }) =>
      arrival === undefined ? { move, stop: to.tick } : { move },
    );
  }

  useMethod(method: RouteMethod | undefined): void {
    this.planner.method = method;
    this.wasAssisted ||= method !== undefined;
  }

  /** Forgets the moves, and goes on from a state that was not played here, such as a shared link's. */
  startFrom(state: State): void {
    this.legs.length = 0;
    this.opening = state;
    this.wasAssisted = true;
  }

  momentAt(clock: number): Moment {
    return momentAt(this.station, this.opening, this.legs, clock);
  }

  /** How things stand at the first moment from `tick` on that a new order can change. */
  turningPoint(tick: number): State {
    return this.cutShort(tick)?.to ?? this.state;
  }

  /** Makes a move. If the plan does not arrive, nothing changes. Undefined once the run is over. */
  order(move: Move, tick = Infinity): Plan | undefined {
    const from = this.turningPoint(tick);
    if (isOver(from)) return undefined;
    const plan = this.planner.plan(from, move);
    if (plan.arrives) this.take(plan, tick);
    return plan;
  }

  /** The route to draw for the plan just taken. It is cut short by a death, and runs on while the pod waits. */
  playedRoute({ route }: Plan): readonly Waypoint[] {
    const leg = this.legs.at(-1);
    return leg?.from.tick === route[0].tick ? leg.route : route;
  }

  /** Makes recorded moves, for as long as they can be made. */
  replay(turns: readonly Turn[]): void {
    for (const { move, stop } of turns) {
      const isOnTheMap = move === 'wait' || move in this.station.terrain;
      if (!isOnTheMap || !this.order(move)?.arrives) return;
      if (stop !== undefined && !isOver(this.turningPoint(stop))) this.stopAt(stop);
    }
  }

  /** Takes back the last move, unless an edit has walled up the place where someone stood. */
  undo(): boolean {
    const from = this.legs.at(-1)?.from;
    const isOpen = (cell: number): boolean =>
      this.station.costOf(this.station.tile(cell)) < Infinity;
    if (!from || ![from, ...everyWalker(from)].every(({ cell }) => isOpen(cell))) return false;
    this.legs.pop();
    return true;
  }

  /** Whether an edit would put something solid on a body, a fixture, a shaft or a track. */
  wallsIn({ tiles }: Edit, tick: number, alsoOccupied: readonly number[] = []): boolean {
    const { station } = this;
    const state = this.turningPoint(tick);
    const taken = new Set([
      ...[state, ...everyWalker(state), ...station.fixtures].map(({ cell }) => cell),
      ...station.shafts.flatMap(({ top, bottom }) => [top, bottom]),
      ...alsoOccupied,
    ]);
    return [...tiles].some(
      ([cell, tile]) =>
        station.costOf(tile) === Infinity && (taken.has(cell) || this.rules.hazards.isTrack(cell)),
    );
  }

  /** Applies an edit and returns its undo. A move under way goes on by the new route, as far as it can. */
  edit(edit: Edit, tick: number): { undo: Edit; plan?: Plan } {
    if (this.wallsIn(edit, tick)) throw new RangeError('An edit cannot wall anyone in');
    const cut = this.cutShort(tick);
    const undo = this.station.apply(edit);
    if (isEmpty(undo)) return { undo };
    this.edits = chain(this.edits, edit);
    this.editToOriginal = this.station.changesIn(chain(undo, this.editToOriginal));
    this.planner.rules = new GameRules(this.station);
    if (!cut) return { undo };
    this.replaceLast(cut);
    const plan = this.planner.plan(this.state, cut.move);
    this.take(plan, Infinity);
    return { undo, plan };
  }

  private take(plan: Plan, tick: number): void {
    this.wasAssisted = this.isEdited;
    this.stopAt(tick);
    const leg = legOf(this.planner, this.state, plan);
    // A click on the spot where the astronaut stands may do nothing, and then there is nothing to undo.
    const { from, to } = leg;
    if (to.tick > from.tick || to.stock !== from.stock || to.launched) this.legs.push(leg);
  }

  private stopAt(tick: number): void {
    const cut = this.cutShort(tick);
    if (cut) this.replaceLast(cut);
  }

  private replaceLast(leg: Leg): void {
    this.legs.pop();
    if (leg.route.length > 1) this.legs.push(leg);
  }

  /** The last leg up to the first place from `tick` on where one may stop; undefined if that is its end. */
  private cutShort(tick: number): Leg | undefined {
    const leg = this.legs.at(-1);
    if (!leg) return undefined;
    const { move, route, from, to, arrival } = leg;
    const stop = route.findIndex((at) => at.tick >= tick && !this.rules.hazards.isTrack(at.cell));
    if (stop < 0 || route[stop].tick >= (arrival ?? to.tick)) return undefined;
    return legOf(this.planner, from, { move, arrives: false, route: route.slice(0, stop + 1) });
  }
}
