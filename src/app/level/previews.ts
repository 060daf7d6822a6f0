import type { Survey } from '../../overlay/console-host.ts';
import type { Point } from '../../pathfinding/index.ts';
import { follow, type Leg } from '../../sim/leg.ts';
import { momentAt, type Moment } from '../../sim/moment.ts';
import type { Plan } from '../../sim/planner.ts';
import { blockerOf, whyUnreachable } from '../../sim/refusal.ts';
import type { Simulation } from '../../sim/simulation.ts';
import { isLost, isOver, type Move, type State } from '../../sim/state.ts';
import { TICKS_PER_COST } from '../../navigation/ticks.ts';
import { formatAir, formatCost } from '../../ui/dom.ts';
import type { Label } from '../../ui/hud/label.ts';
import type { Glide } from '../../view/actors/glide.ts';
import { deedOn, noteOn, warningFor } from './phrases.ts';

/** Everything that is shown of a move before it is made. */
export interface Preview {
  readonly plan: Plan;
  readonly path: readonly Point[];
  readonly words: Pick<Label, 'text' | 'note' | 'warning'>;
  /** What a click would play, and how things would then stand. Undefined if it would be refused. */
  readonly outcome?: {
    readonly leg: Leg;
    readonly moment: Moment;
    readonly air: number;
    readonly isFatal: boolean;
  };
  /** The door or lift that has no power, if that is why it is refused. */
  readonly blocker?: number;
  readonly survey?: Survey;
}

/** Works out previews, and keeps the last one until it is out of date. */
export class Previews {
  current: Preview | undefined;

  constructor(
    private readonly sim: Simulation,
    private readonly glide: Glide,
  ) {}

  forget(): void {
    this.current = undefined;
  }

  /** `surveyed` also records the search, for the Nav console. */
  update(move: Move | undefined, surveyed: boolean): void {
    const from = this.sim.turningPoint(this.glide.committedTick);
    const { plan, survey } = this.current ?? {};
    if (move === undefined || isOver(from)) return this.forget();
    // The move under way ends as it was going to, so only its search is worth doing again at each step.
    const isUnderWay = this.glide.moving && move === this.sim.legs.at(-1)?.move && !surveyed;
    const hasMoved = plan?.route[0].tick !== from.tick && !isUnderWay;
    if (plan?.move !== move || hasMoved || (surveyed && !survey)) {
      this.current = this.workOut(from, move, surveyed);
    }
  }

  private workOut(from: State, move: Move, surveyed: boolean): Preview {
    const { planner, rules, station, opening, legs } = this.sim;
    const began = performance.now();
    const plan = planner.plan(from, move);
    const milliseconds = performance.now() - began;
    const survey = surveyed ? { plan, milliseconds, explored: planner.explored } : undefined;
    const { path } = this.glide.onto(rules, rules.powerOf(from), plan.route);
    if (!plan.arrives && move !== 'wait') {
      return {
        plan,
        path,
        survey,
        blocker: blockerOf(rules, from, move)?.cell,
        words: { text: '', warning: whyUnreachable(rules, from, move) },
      };
    }

    const leg = follow(planner, from, plan);
    // A fatal leg stops short, but its price is that of the whole way.
    const air = Math.max(leg.to.used - from.used, plan.route[plan.route.length - 1].air);
    const price =
      from.air < Infinity ? `−${formatAir(air)} air` : `Cost ${formatCost(air / TICKS_PER_COST)}`;
    const deed = move === 'wait' ? 'Wait' : deedOn(rules, from, move);
    const text = [deed, air > 0 && (leg.to.air < 0 || !isLost(leg.to)) && price]
      .filter(Boolean)
      .join(' · ');
    const moment = momentAt(station, opening, [...legs, leg], leg.route[leg.route.length - 1].tick);
    const outcome = { leg, moment, air, isFatal: isLost(leg.to) };
    return {
      plan,
      path,
      survey,
      outcome,
      words: {
        text,
        note: noteOn(rules, plan, leg),
        warning: text || air > 0 ? warningFor(planner, leg) : undefined,
      },
    };
  }
}
