import { finishOf, type Finish, type Race } from '../../sim/lockdown/race.ts';
import { ease, mix } from '../art/noise.ts';

/** The clock's usual speed. A race that would last longer than the given time is played faster. */
const TICKS_PER_SECOND = 30;
const LONGEST_SECONDS = 4.5;
const PUSH_OFF_SECONDS = 0.5;

/** A finish is close if the lead is within this many ticks either way. Its last ticks are slowed. */
const CLOSE_LEAD = 15;
const SLOWED_TICKS = 12;
const SLOW_TICKS_PER_SECOND = 7;

/** After a win, the Janitor hurries on to the empty pad. The least time lets the pod lift off first. */
const CHASE = { ticksPerSecond: 45, leastSeconds: 1.1, mostSeconds: 2.2 };

/** How long the last picture is held. A skip holds it briefly, so that a second press hits nothing. */
const HOLD_SECONDS = { won: 0.9, lost: 1.6, skipped: 0.35 };

/** Runs the clock of a launch. It only paces the race, which was decided before it began. */
export class RacePlayback {
  /** In ticks. */
  clock = 0;
  /** The real seconds since the launch. */
  age = 0;
  readonly finish: Finish;
  private readonly lastTick: number;
  private holdSeconds: number;

  /** `pace` is the playback speed, where 1 is normal. */
  constructor(
    readonly race: Race,
    private readonly pace: number,
  ) {
    this.finish = finishOf(race);
    this.lastTick = race.isWon ? race.janitor.arrival : this.finish.tick;
    this.holdSeconds = HOLD_SECONDS[race.isWon ? 'won' : 'lost'] / Math.min(2, pace);
    if (pace === Infinity) this.clock = this.lastTick;
  }

  get isDecided(): boolean {
    return this.clock >= this.finish.tick;
  }

  get isOver(): boolean {
    return this.holdSeconds <= 0;
  }

  /** From 0 to 1: how far the race has slowed for a close finish. */
  get suspense(): number {
    const { clock, finish, race } = this;
    if (finish.cause === 'leak' || Math.abs(race.lead) > CLOSE_LEAD) return 0;
    return ease((clock - finish.tick + 2 * SLOWED_TICKS) / SLOWED_TICKS);
  }

  advance(seconds: number): void {
    this.age += seconds;
    if (this.clock >= this.lastTick) return void (this.holdSeconds -= seconds);
    // The clock stops on the deciding tick for one frame, so that a slow frame cannot step over it.
    const limit = this.isDecided ? this.lastTick : this.finish.tick;
    this.clock = Math.min(limit, this.clock + this.ticksPerSecond * this.pace * seconds);
  }

  skip(): void {
    this.clock = this.lastTick;
    this.holdSeconds = Math.min(this.holdSeconds, HOLD_SECONDS.skipped);
  }

  private get ticksPerSecond(): number {
    const { lead } = this.race;
    if (this.isDecided) {
      const { ticksPerSecond, leastSeconds, mostSeconds } = CHASE;
      return lead / Math.min(mostSeconds, Math.max(leastSeconds, lead / ticksPerSecond));
    }
    const cruise = Math.max(TICKS_PER_SECOND, this.finish.tick / LONGEST_SECONDS);
    return mix(cruise, SLOW_TICKS_PER_SECOND, this.suspense) * ease(this.age / PUSH_OFF_SECONDS);
  }
}
