import type { Random } from '../../station/random.ts';
import type { RoamStation } from '../../station/roam-station.ts';
import { TICKS_PER_SECOND } from './clock.ts';
import type { CrewMember, CrewBehaviour } from './crew-behaviour.ts';
import type { Walker } from './walker.ts';

const TICKS_BETWEEN_CALLS = 6 * TICKS_PER_SECOND;
/** A call comes from about this many tiles away, and from further as a streak grows. */
const CALL_RANGE_TILES = 20;
const EXTRA_TILES_PER_RESCUE = 6;
/** How many tiles away another deck counts as. */
const TILES_PER_DECK = 60;

export interface DistressCall {
  readonly hand: CrewMember;
  readonly began: number;
  readonly deadline: number;
}

/** Now and then someone's suit fails. They stay where they are until the astronaut comes, or time is up. */
export class DistressCalls {
  call: DistressCall | undefined;
  readonly tally = { answered: 0, missed: 0, streak: 0 };
  private nextCall = TICKS_BETWEEN_CALLS / 2;

  constructor(
    private readonly station: RoamStation,
    private readonly crewBehaviour: CrewBehaviour,
    private readonly astronaut: Walker,
    private readonly random: Random,
  ) {}

  /** Call on every tick. */
  listen(tick: number): void {
    const { call, tally } = this;
    if (!call && tick >= this.nextCall) this.raise(tick);
    if (!call) return;
    const isAnswered = this.distanceTo(call.hand) < 1.5;
    const isCalling = call.hand.activity === 'calling';
    if (isCalling && !isAnswered && tick < call.deadline) return;
    this.call = undefined;
    this.nextCall = tick + TICKS_BETWEEN_CALLS;
    tally.streak = isCalling && isAnswered ? tally.streak + 1 : 0;
    // A call that the alarm interrupts ends the streak, but counts as neither answered nor missed.
    if (!isCalling) return;
    tally[isAnswered ? 'answered' : 'missed']++;
    this.crewBehaviour.stop(call.hand, 'working', tick);
  }

  private raise(tick: number): void {
    this.nextCall = tick + TICKS_PER_SECOND;
    const range =
      CALL_RANGE_TILES +
      EXTRA_TILES_PER_RESCUE * this.tally.streak +
      this.random.between(0, CALL_RANGE_TILES);
    const distanceError = (hand: CrewMember): number => Math.abs(this.distanceTo(hand) - range);
    // Under an alarm nobody is at work for more than a second.
    const isBusy = ({ activity, ends }: CrewMember): boolean =>
      activity === 'travelling' || (activity === 'working' && ends > tick + TICKS_PER_SECOND);
    const atWork = this.crewBehaviour.members.filter(
      (hand) => isBusy(hand) && this.distanceTo(hand) > 4,
    );
    if (atWork.length === 0) return;
    const hand = atWork.reduce((best, each) =>
      distanceError(each) < distanceError(best) ? each : best,
    );
    this.crewBehaviour.stop(hand, 'calling', tick);
    this.call = {
      hand,
      began: tick,
      deadline: tick + Math.round((20 + this.distanceTo(hand) / 2) * TICKS_PER_SECOND),
    };
  }

  private distanceTo({ walker }: CrewMember): number {
    const [here, there] = [this.astronaut.cell, walker.cell].map((cell) =>
      this.station.grid.position(cell),
    );
    return (
      Math.sqrt((here.x - there.x) ** 2 + (here.y - there.y) ** 2) +
      TILES_PER_DECK * Math.abs(here.deck - there.deck)
    );
  }
}
