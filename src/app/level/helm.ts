import type { Point } from '../../pathfinding/index.ts';
import type { Plan } from '../../sim/planner.ts';
import { whyUnreachable } from '../../sim/refusal.ts';
import type { Simulation } from '../../sim/simulation.ts';
import { isLost, isOver, type Move } from '../../sim/state.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { PACES } from '../../ui/settings.ts';
import { Flight } from '../../view/motion/flight.ts';
import { sound } from '../sound/sound.ts';
import type { PlayHost } from './play-host.ts';
import type { Play } from './play.ts';

/** Turns clicks and keys into orders for the simulation, and says why one is refused. */
export class Helm {
  constructor(
    private readonly play: Play,
    private readonly hud: Hud,
    private readonly host: PlayHost,
  ) {}

  click(point: Point, byFinger: boolean): void {
    const { aim, glide, picture, sim } = this.play;
    const cell = aim.clicked(point, byFinger);
    this.hud.clearWarning();
    const isTooLate = isOver(sim.turningPoint(glide.committedTick));
    if (glide.moving && (cell === sim.legs.at(-1)?.move || isTooLate)) return glide.skip();
    // Where moves cost air, a finger's first tap stands in for hovering.
    const isFirstTap = byFinger && sim.state.air < Infinity && cell !== aim.tapped;
    if (cell === undefined) {
      aim.reset();
      this.hud.warn('That is open space');
    } else if (isFirstTap) aim.tap(cell);
    picture.ripple(point, cell !== undefined && (isFirstTap || this.order(cell)));
  }

  waitOrSkip(): void {
    const { glide } = this.play;
    if (glide.moving) glide.skip();
    else this.order('wait');
  }

  undo(): void {
    const { glide, hints, narrator, picture, sim, soundtrack } = this.play;
    if (picture.hasLaunched || sim.legs.length === 0) return;
    const wasLost = isLost(sim.state);
    if (!sim.undo()) return this.hud.warn('An edit has put a wall where someone stood.');
    glide.play(atRest(sim), 1);
    picture.findYou();
    soundtrack.undone();
    narrator.undone();
    this.play.changed();
    // The mistake is often earlier than the move that showed it.
    if (wasLost) void hints.ask('only a dead end');
  }

  /** Plays a plan that the simulation has just taken. */
  fly(plan: Plan): void {
    const { glide, sim } = this.play;
    const power = sim.rules.powerOf(sim.legs.at(-1)?.from ?? sim.state);
    const flight = glide.onto(sim.rules, power, sim.playedRoute(plan));
    glide.play(flight, PACES[this.host.settings().pace]);
  }

  refuse({ move }: Plan): void {
    if (move === 'wait') return;
    const { aim, glide, sim } = this.play;
    const reason = whyUnreachable(sim.rules, sim.turningPoint(glide.committedTick), move);
    this.hud.warn(`${reason}. The ring is as close as you can get.`);
    aim.dwellOn(move);
  }

  private order(move: Move): boolean {
    const { aim, glide, sim } = this.play;
    const plan = sim.order(move, glide.committedTick);
    if (!plan) return false;
    if (plan.arrives) {
      sound.play(move === 'wait' ? 'wait' : 'go');
      this.fly(plan);
      this.play.changed();
      if (move !== 'wait') aim.reset(move);
    } else this.refuse(plan);
    return plan.arrives;
  }
}

/** The astronaut where the last move ended. */
export function atRest({ legs, state, station }: Simulation): Flight {
  const tick = isLost(state) ? legs.at(-1)!.route.at(-1)!.tick : state.tick;
  return Flight.atRest(station.centreOf(state.cell), tick);
}
