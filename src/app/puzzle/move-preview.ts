import type { ShownSearch } from '../../tools/console/console-host.ts';
import type { Point } from '../../pathfinding/index.ts';
import { legOf, type Leg } from '../../sim/puzzle/leg.ts';
import { airInWholeTicks, momentAt, type Moment } from '../../sim/puzzle/moment.ts';
import type { Plan } from '../../sim/puzzle/route-planner.ts';
import { whyUnreachable } from '../../sim/puzzle/why-unreachable.ts';
import type { Simulation } from '../../sim/puzzle/simulation.ts';
import { isLost, isOver, type Move, type State } from '../../sim/puzzle/state.ts';
import { TICKS_PER_COST } from '../../station/ticks.ts';
import { formatAir, formatCost } from '../../ui/dom.ts';
import type { Label } from '../../ui/hud/preview-label.ts';
import { unreachableText } from '../../ui/unreachable-text.ts';
import type { FlightTween } from '../../view/puzzle/flight-tween.ts';
import { arrivalText, previewNote, warningFor } from './messages.ts';

/** Everything that is shown of a move before it is made. */
export interface MovePreview {
  readonly plan: Plan;
  readonly path: readonly Point[];
  readonly words: Pick<Label, 'text' | 'note' | 'warning'>;
  /** `words.text` as a screen reader should say it. */
  readonly spokenText?: string;
  /** What a click would play, and how things would then stand. Undefined if it would be refused. */
  readonly outcome?: {
    readonly leg: Leg;
    readonly moment: Moment;
    /** The air that it would use, counted from what the gauge reads. */
    readonly air: number;
    readonly isFatal: boolean;
  };
  /** The door or lift that has no power, if that is why it is refused. */
  readonly blocker?: number;
  readonly shownSearch?: ShownSearch;
}

/** A search of a large map gets this many ms of each frame, and its preview waits for it. */
const SEARCH_MS_PER_FRAME = 8;
/** Smoothing a longer route would hold up several frames, so its preview goes from centre to centre. */
const MAX_SMOOTHED_STEPS = 200;

/** Works out previews, and keeps the last one until it is out of date. */
export class MovePreviews {
  current: MovePreview | undefined;
  /** Whether a preview is wanted, but its search needs more frames. */
  isSearching = false;
  /** Prices the last plan. It takes the air used so far, which grows during a move. */
  private previewGivenAirUsed: ((used: number) => MovePreview) | undefined;

  constructor(
    private readonly sim: Simulation,
    private readonly flightTween: FlightTween,
  ) {}

  forget(): void {
    this.current = this.previewGivenAirUsed = undefined;
    this.isSearching = false;
  }

  /** `recordsSearch` also keeps the open and closed cells, for the Nav console. */
  update(move: Move | undefined, recordsSearch: boolean): void {
    const from = this.sim.turningPoint(this.flightTween.committedTick);
    const { plan, shownSearch } = this.current ?? {};
    if (move === undefined || isOver(from)) return this.forget();
    // The outcome of the move under way cannot change, so it is planned again only to show its search.
    const isUnderWay =
      this.flightTween.moving && move === this.sim.legs.at(-1)?.move && !recordsSearch;
    const hasMoved = plan?.route[0].tick !== from.tick && !isUnderWay;
    if (plan?.move !== move || hasMoved || (recordsSearch && !shownSearch)) {
      this.forget();
      const { planner } = this.sim;
      const deadline = performance.now() + SEARCH_MS_PER_FRAME;
      if (recordsSearch) planner.forgetSearch();
      // The start of a move under way changes at each step, so a search in slices would never end.
      else if (!isUnderWay)
        this.isSearching = !planner.searchAhead(from, move, () => performance.now() > deadline);
      if (this.isSearching) return;
      this.previewGivenAirUsed = this.buildPreview(from, move, recordsSearch);
    }
    const now = airInWholeTicks(this.sim.momentAt(this.flightTween.readingClock));
    this.current = this.previewGivenAirUsed!(now.used);
  }

  private buildPreview(
    from: State,
    move: Move,
    recordsSearch: boolean,
  ): (used: number) => MovePreview {
    const { planner, rules, station, opening, legs } = this.sim;
    const began = performance.now();
    const plan = planner.plan(from, move);
    const milliseconds = performance.now() - began;
    const shownSearch = recordsSearch
      ? { plan, milliseconds, explored: planner.explored }
      : undefined;
    const path =
      plan.route.length > MAX_SMOOTHED_STEPS
        ? [this.flightTween.pose, ...plan.route.map(({ cell }) => station.centreOf(cell))]
        : this.flightTween.onto(rules, rules.powerOf(from), plan.route).path;
    if (!plan.arrives && move !== 'wait') {
      const why = whyUnreachable(rules, from, move);
      const blocker = 'cell' in why ? why.cell : undefined;
      const words = { text: '', warning: unreachableText(station, why) };
      return () => ({ plan, path, shownSearch, blocker, words });
    }

    const leg = legOf(planner, from, plan);
    // A fatal leg stops short, but its price is that of the whole way.
    const usedAtEnd = Math.max(leg.to.used, from.used + plan.route[plan.route.length - 1].air);
    const arrival = move === 'wait' ? 'Wait' : arrivalText(rules, from, move);
    const note = previewNote(rules, plan, leg);
    const warning = warningFor(planner, leg);
    const moment = momentAt(station, opening, [...legs, leg], leg.route[leg.route.length - 1].tick);
    const isFatal = isLost(leg.to);
    // In mid-move the new route begins a step or more ahead, and those steps are paid for too.
    return (used) => {
      const air = usedAtEnd - used;
      const price = (prefix: string): string =>
        from.air < Infinity
          ? `${prefix}${formatAir(air)} air`
          : `Cost ${formatCost(air / TICKS_PER_COST)}`;
      const isPriced = air > 0 && (leg.to.air < 0 || !isFatal);
      const text = [arrival, isPriced && price('−')].filter(Boolean).join(' · ');
      const spokenText = [arrival, isPriced && price('Uses ')].filter(Boolean).join('. ');
      const words = { text, note, warning: text || air > 0 ? warning : undefined };
      return { plan, path, shownSearch, outcome: { leg, moment, air, isFatal }, words, spokenText };
    };
  }
}
