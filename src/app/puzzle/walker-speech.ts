import { forecastWalkers } from '../../sim/puzzle/forecast.ts';
import type { Leg } from '../../sim/puzzle/leg.ts';
import type { Moment } from '../../sim/puzzle/moment.ts';
import type { Simulation } from '../../sim/puzzle/simulation.ts';
import { everyWalker } from '../../sim/puzzle/state.ts';
import type { MapTag } from '../../ui/hud/map-tags.ts';
import { Speech } from '../../ui/hud/speech.ts';

/** Has the crew and the Janitor remark on what the astronaut does to their routes. */
export class WalkerSpeech {
  private readonly speech: Speech;
  private lastClock: number;

  constructor(private readonly sim: Simulation) {
    const { crew, id } = sim.station.level;
    this.speech = new Speech(crew, id);
    this.lastClock = sim.state.tick;
  }

  /** Call on every frame. */
  tagsAt(now: Moment, seconds: number): MapTag[] {
    const { lastClock, sim, speech } = this;
    const leg = sim.legs.at(-1);
    this.lastClock = now.clock;
    if (leg?.arrival !== undefined && lastClock < leg.arrival && leg.arrival <= now.clock)
      this.remarkOn(leg);
    if (now.janitor && lastClock === 0 && now.clock > 0) speech.say('janitor', 'janitorStarts');
    return speech.tagsAt(now, seconds);
  }

  launched(): void {
    if (this.sim.state.janitor) this.speech.say('janitor', 'janitorLoses');
  }

  /** Whoever was on their way, and now takes another, says so. */
  private remarkOn({ from, to }: Leg): void {
    const { rules } = this.sim;
    if (rules.powerOf(from) === rules.powerOf(to)) return;
    const [before, after] = [from, to].map(({ stock }) =>
      forecastWalkers(rules, { ...to, stock }).map(({ trail }) =>
        trail.map(({ cell }) => cell).join(),
      ),
    );
    everyWalker(to).forEach(({ status }, i) => {
      if (status !== 'awake' || before[i] === '' || before[i] === after[i]) return;
      if (i < to.crew.length) this.speech.say(i, 'turnsBack');
      else this.speech.say('janitor', 'janitorTurnsBack');
    });
  }
}
