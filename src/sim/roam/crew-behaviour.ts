import type { Random } from '../../station/random.ts';
import type { RoamStation } from '../../station/roam-station.ts';
import { TICKS_PER_SECOND } from './clock.ts';
import type { Occupancy } from './occupancy.ts';
import { JobPool, type CrewJob } from './crew-jobs.ts';
import type { RouteRequests } from './route-requests.ts';
import { Walker } from './walker.ts';

export const MAX_CREW = 1000;
const CELLS_PER_CREW_MEMBER = 20;
/** A job with no way to it for this long is given up for another. */
const GIVE_UP_TICKS = 20 * TICKS_PER_SECOND;

type CrewActivity = 'working' | 'travelling' | 'calling' | 'evacuating' | 'aboard';

export interface CrewMember {
  readonly walker: Walker;
  activity: CrewActivity;
  job: CrewJob;
  /**
   * The tick on which the activity began, and, for work or a stay in a pod, the tick on which it
   * may end.
   */
  began: number;
  ends: number;
}

/** The most crew that a station has room for. */
export function crewCapacity({ grid }: RoamStation): number {
  let walkable = 0;
  for (let cell = 0; cell < grid.size; cell++) if (grid.costs[cell] < Infinity) walkable++;
  return Math.min(MAX_CREW, Math.floor(walkable / CELLS_PER_CREW_MEMBER));
}

/** What the crew do with their time: go from job to job, or to the pods. */
export class CrewBehaviour {
  readonly members: CrewMember[] = [];
  readonly tally = { jobsDone: 0, jobsGivenUp: 0 };
  private isAlarmed = false;
  private readonly jobs: JobPool;

  constructor(
    private readonly station: RoamStation,
    private readonly occupancy: Occupancy,
    private readonly routing: RouteRequests,
    private readonly random: Random,
    count: number,
  ) {
    const capacity = crewCapacity(station);
    if (count > capacity) {
      throw new RangeError(
        `This station has room for ${capacity} crew, one for every ${CELLS_PER_CREW_MEMBER} walkable tiles, not ${count}`,
      );
    }
    this.jobs = new JobPool(station, random);
    while (this.members.length < count) {
      const job = this.jobs.take();
      if (!job)
        throw new RangeError(`This station has work for ${this.members.length} crew, not ${count}`);
      const walker = new Walker(this.members.length + 1, job.cell);
      occupancy.enter(walker, job.cell);
      this.members.push({
        walker,
        activity: 'working',
        job,
        began: 0,
        ends: random.between(0, 4 * TICKS_PER_SECOND),
      });
    }
  }

  /** Everyone drops what they are doing, after a moment to take it in. */
  setAlarm(isOn: boolean, tick: number): void {
    this.isAlarmed = isOn;
    for (const member of this.members) {
      if (member.activity !== 'aboard') this.stop(member, 'working', tick);
      member.ends = tick + this.random.between(0, TICKS_PER_SECOND);
    }
  }

  stop(member: CrewMember, activity: CrewActivity, tick: number): void {
    this.routing.halt(member.walker);
    member.walker.isHauling = false;
    member.activity = activity;
    member.began = tick;
    member.ends = tick + this.random.between(2 * TICKS_PER_SECOND, 8 * TICKS_PER_SECOND);
  }

  /** Call on every tick, before the walker moves. */
  update(member: CrewMember, tick: number): void {
    const { walker, activity } = member;
    if (activity === 'working' && tick >= member.ends) this.setOut(member, tick);
    else if (activity === 'aboard') this.disembark(member, tick);
    else if (walker.hasArrived(tick)) {
      if (activity === 'evacuating') return this.embark(member, tick);
      this.tally.jobsDone++;
      this.stop(member, 'working', tick);
    } else if (activity === 'travelling' && tick - (walker.stuckSince ?? tick) > GIVE_UP_TICKS) {
      this.tally.jobsGivenUp++;
      this.stop(member, 'working', tick);
    }
  }

  private setOut(member: CrewMember, tick: number): void {
    const { jobs, routing } = this;
    member.began = tick;
    if (this.isAlarmed) {
      member.activity = 'evacuating';
      return routing.ask(member.walker, this.station.plan.pods);
    }
    const isLocal = !this.random.oneIn(4);
    const job = jobs.take(isLocal ? member.job : undefined);
    if (!job) return this.stop(member, 'working', tick);
    member.walker.isHauling = isLocal && jobs.isInCargo(member.job);
    jobs.release(member.job);
    member.job = job;
    member.activity = 'travelling';
    routing.ask(member.walker, [job.cell]);
  }

  private embark(member: CrewMember, tick: number): void {
    const { walker } = member;
    for (const cell of new Set([walker.cell, walker.next])) this.occupancy.leave(walker, cell);
    walker.cell = walker.next;
    walker.isAboard = true;
    this.stop(member, 'aboard', tick);
  }

  /** Leaves the pod after the all-clear, once nobody else is about to move off its tile. */
  private disembark(member: CrewMember, tick: number): void {
    const { walker } = member;
    if (this.isAlarmed || tick < member.ends) return;
    if (this.occupancy.bodiesOn(walker.cell).some((body) => !body.isStanding || body.trail)) return;
    walker.isAboard = false;
    this.occupancy.enter(walker, walker.cell);
    this.setOut(member, tick);
  }
}
