import type { Point } from '../../pathfinding/index.ts';
import type { Plan } from '../../sim/puzzle/route-planner.ts';
import { whyUnreachable } from '../../sim/puzzle/why-unreachable.ts';
import type { Simulation } from '../../sim/puzzle/simulation.ts';
import { isOver, type Move } from '../../sim/puzzle/state.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { unreachableText } from '../../ui/unreachable-text.ts';
import type { FlightTween } from '../../view/puzzle/flight-tween.ts';
import { sound } from '../sound/sound.ts';
import type { PointedCell } from './pointed-cell.ts';

/**
 * For this many ms after arriving, a click on the same tile does nothing. It is the second half of a
 * double-click, or was meant to skip the move, and on a socket it would reverse what was just done.
 */
const LATE_CLICK_MS = 700;

interface PuzzleInputEvents {
  /** The playback speed of a move, where 1 is normal. */
  pace(): number;
  moved(): void;
  clicked(point: Point, isAccepted: boolean): void;
}

/** Turns clicks and keys into orders for the simulation, and says why one is refused. */
export class PuzzleInput {
  /** The last moment at which a move was ordered or still playing. */
  private movedAt = -Infinity;

  constructor(
    private readonly sim: Simulation,
    private readonly flightTween: FlightTween,
    private readonly pointed: PointedCell,
    private readonly hud: Hud,
    private readonly events: PuzzleInputEvents,
  ) {}

  /** Call on every frame. */
  frame(): void {
    if (this.flightTween.moving) this.movedAt = performance.now();
  }

  click(point: Point, byFinger: boolean): void {
    const { pointed, flightTween, sim } = this;
    const cell = pointed.clicked(point, byFinger);
    this.hud.clearWarning();
    const isSameGoal = cell !== undefined && cell === sim.legs.at(-1)?.move;
    const isTooLate = isOver(sim.turningPoint(flightTween.committedTick));
    if (flightTween.moving && (isSameGoal || isTooLate)) return this.skip();
    if (isSameGoal && cell === sim.state.cell && performance.now() - this.movedAt < LATE_CLICK_MS)
      return;
    // Where moves cost air, a finger's first tap stands in for hovering.
    const isFirstTap = byFinger && sim.state.air < Infinity && cell !== pointed.tapped;
    if (cell === undefined) {
      pointed.reset();
      this.hud.warn('That is open space');
    } else if (isFirstTap) pointed.tap(cell);
    this.events.clicked(point, cell !== undefined && (isFirstTap || this.order(cell)));
  }

  waitOrSkip(): void {
    if (this.flightTween.moving) this.skip();
    else this.order('wait');
  }

  /** Plays a plan that the simulation has just accepted. */
  fly(plan: Plan): void {
    const { flightTween, sim } = this;
    const power = sim.rules.powerOf(sim.legs.at(-1)?.from ?? sim.state);
    flightTween.play(flightTween.onto(sim.rules, power, sim.playedRoute(plan)), this.events.pace());
    this.movedAt = performance.now();
  }

  refuse({ move }: Plan): void {
    if (move === 'wait') return;
    const { pointed, flightTween, sim } = this;
    const why = whyUnreachable(sim.rules, sim.turningPoint(flightTween.committedTick), move);
    this.hud.warn(`${unreachableText(sim.station, why)}. The ring is as close as you can get.`);
    pointed.showRefused(move);
  }

  private skip(): void {
    this.flightTween.skip();
    this.movedAt = performance.now();
  }

  private order(move: Move): boolean {
    const { pointed, flightTween, sim } = this;
    const plan = sim.order(move, flightTween.committedTick);
    if (!plan) return false;
    if (plan.arrives) {
      sound.play(move === 'wait' ? 'wait' : 'go');
      this.fly(plan);
      this.events.moved();
      if (move !== 'wait') pointed.reset(move);
    } else this.refuse(plan);
    return plan.arrives;
  }
}
