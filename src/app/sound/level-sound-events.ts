import { toTicks } from '../../station/ticks.ts';
import type { Moment } from '../../sim/puzzle/moment.ts';
import type { Simulation } from '../../sim/puzzle/simulation.ts';
import type { Cue } from '../../view/sound/sound-effects.ts';
import type { Mood } from '../../view/sound/music.ts';
import { cuesBetween, isLostAt } from './moment-cues.ts';
import { travelCue } from './terrain-sounds.ts';

/** A skipped move can bring everything at once. Only so many of its cues play, the first listed. */
const MAX_CUES_AT_ONCE = 3;
/** The share of the air gauge below which the music grows tense. */
const TENSE_AIR_SHARE = 0.45;

/** Finds what there is to hear in a level, from what changes between one drawn moment and the next. */
export class LevelSoundEvents {
  private last: Moment;
  /** The most air that there has been, which is a full gauge. */
  private full: number;
  private hasLaunched = false;

  constructor(
    private readonly sim: Simulation,
    clock: number,
  ) {
    this.last = sim.momentAt(clock);
    this.full = toTicks(sim.station.level.air ?? Infinity);
  }

  get feeling(): Omit<Mood, 'theme'> {
    const { air } = this.last;
    if (this.hasLaunched) return { tension: 0, ending: 'won' };
    if (isLostAt(this.last)) return { tension: 0, ending: 'lost' };
    return {
      tension: air < TENSE_AIR_SHARE * this.full ? 1 - air / (TENSE_AIR_SHARE * this.full) : 0,
    };
  }

  /** Goes to another moment without hearing what lies between, as an undo does. */
  jumpTo(clock: number): void {
    this.last = this.sim.momentAt(clock);
  }

  listen(clock: number): Cue[] {
    const { last, sim } = this;
    const now = (this.last = sim.momentAt(clock));
    this.full = Math.max(this.full, now.air);
    const isAway = sim.state.launched && clock >= sim.state.tick;
    const launches = isAway && !this.hasLaunched;
    this.hasLaunched = isAway;
    if (launches) return ['launch'];
    const cues = cuesBetween(sim.station, last, now);
    return [...cues, ...(clock > last.clock ? this.travel(now) : [])].slice(0, MAX_CUES_AT_ONCE);
  }

  private travel({ clock, power }: Moment): Cue[] {
    const { legs, station } = this.sim;
    const route = legs.findLast(({ from }) => from.tick <= clock)?.route ?? [];
    const next = route.findIndex(({ tick }) => tick > clock);
    if (next <= 0 || route[next].cell === route[next - 1].cell) return [];
    const { cell } = route[next];
    const isDark = station.wiring.isDark(station.wiring.roomAt(cell), power);
    return [travelCue(station, route[next - 1].cell, cell, !isDark)];
  }
}
