import type { Random } from '../../station/random.ts';
import type { RoamStation } from '../../station/roam-station.ts';
import { SECOND } from './clock.ts';
import type { Occupancy } from './occupancy.ts';
import { JobBoard, type CrewJob } from './crew-jobs.ts';
import type { RouteRequests } from './route-requests.ts';
import { Walker } from './walker.ts';

export const MAX_CREW = 1000;
const CELLS_A_HEAD = 20;
/** A job with no way to it for this long is given up for another. */
const GIVE_UP = 20 * SECOND;

export type CrewActivity = 'working' | 'travelling' | 'calling' | 'evacuating' | 'aboard';

export interface CrewMember {
  readonly walker: Walker;
  duty: CrewActivity;
  job: CrewJob;
  /** The tick on which the duty began, and for work or a stay in a pod, on which it may end. */
  began: number;
  ends: number;
}

/** The most crew that a station has room for. */
export function crewCapacity({ grid }: RoamStation): number {
  let walkable = 0;
  for (let cell = 0; cell < grid.size; cell++) if (grid.costs[cell] < Infinity) walkable++;
  return Math.min(MAX_CREW, Math.floor(walkable / CELLS_A_HEAD));
}

/** What the crew do with their time: go from job to job, or to the pods. */
export class CrewBehaviour {
  readonly members: CrewMember[] = [];
  readonly tally = { jobsDone: 0, jobsGivenUp: 0 };
  private isAlarmed = false;
  private readonly board: JobBoard;

  constructor(
    private readonly station: RoamStation,
    private readonly floor: Occupancy,
    private readonly routing: RouteRequests,
    private readonly random: Random,
    count: number,
  ) {
    const berths = crewCapacity(station);
    if (count > berths) {
      throw new RangeError(
        `This station has room for ${berths} crew, one for every ${CELLS_A_HEAD} walkable tiles, not ${count}`,
      );
    }
    this.board = new JobBoard(station, random);
    while (this.members.length < count) {
      const job = this.board.take();
      if (!job)
        throw new RangeError(`This station has work for ${this.members.length} crew, not ${count}`);
      const walker = new Walker(this.members.length + 1, job.cell);
      floor.enter(walker, job.cell);
      this.members.push({
        walker,
        duty: 'working',
        job,
        began: 0,
        ends: random.between(0, 4 * SECOND),
      });
    }
  }

  /** Everyone drops what they are doing, after a moment to take it in. */
  setAlarm(isOn: boolean, tick: number): void {
    this.isAlarmed = isOn;
    for (const hand of this.members) {
      if (hand.duty !== 'aboard') this.stop(hand, 'working', tick);
      hand.ends = tick + this.random.between(0, SECOND);
    }
  }

  stop(hand: CrewMember, duty: CrewActivity, tick: number): void {
    this.routing.halt(hand.walker);
    hand.walker.isHauling = false;
    hand.duty = duty;
    hand.began = tick;
    hand.ends = tick + this.random.between(2 * SECOND, 8 * SECOND);
  }

  /** Call on every tick, before the walker moves. */
  mind(hand: CrewMember, tick: number): void {
    const { walker, duty } = hand;
    if (duty === 'working' && tick >= hand.ends) this.setOut(hand, tick);
    else if (duty === 'aboard') this.disembark(hand, tick);
    else if (walker.hasArrived(tick)) {
      if (duty === 'evacuating') return this.embark(hand, tick);
      this.tally.jobsDone++;
      this.stop(hand, 'working', tick);
    } else if (duty === 'travelling' && tick - (walker.stuckSince ?? tick) > GIVE_UP) {
      this.tally.jobsGivenUp++;
      this.stop(hand, 'working', tick);
    }
  }

  private setOut(hand: CrewMember, tick: number): void {
    const { board, routing } = this;
    hand.began = tick;
    if (this.isAlarmed) {
      hand.duty = 'evacuating';
      return routing.ask(hand.walker, this.station.plan.pods);
    }
    const isLocal = !this.random.oneIn(4);
    const job = board.take(isLocal ? hand.job : undefined);
    if (!job) return this.stop(hand, 'working', tick);
    hand.walker.isHauling = isLocal && board.isInCargo(hand.job);
    board.release(hand.job);
    hand.job = job;
    hand.duty = 'travelling';
    routing.ask(hand.walker, [job.cell]);
  }

  private embark(hand: CrewMember, tick: number): void {
    const { walker } = hand;
    for (const cell of new Set([walker.cell, walker.next])) this.floor.leave(walker, cell);
    walker.cell = walker.next;
    walker.isAboard = true;
    this.stop(hand, 'aboard', tick);
  }

  /** After the all-clear, one at a time. */
  private disembark(hand: CrewMember, tick: number): void {
    const { walker } = hand;
    if (this.isAlarmed || tick < hand.ends) return;
    if (this.floor.bodiesOn(walker.cell).some((body) => !body.isStanding || body.trail)) return;
    walker.isAboard = false;
    this.floor.enter(walker, walker.cell);
    this.setOut(hand, tick);
  }
}
