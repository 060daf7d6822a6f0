import type { Moment } from '../../sim/puzzle/moment.ts';
import type { Station } from '../../station/station.ts';
import type { RacePlayback } from '../../view/lockdown/race-playback.ts';
import type { MusicTheme } from '../../view/sound/music-themes.ts';
import { themeOf } from './level-sound.ts';
import { cuesBetween } from './moment-cues.ts';
import { sound } from './sound.ts';

/** The music's tension during any race. A close finish takes it the rest of the way to 1. */
const RACE_TENSION = 0.6;

/** Sounds a Lockdown board's races, from the same moments that draw them, until `closing` aborts. */
export class BoardSound {
  private readonly theme: MusicTheme;
  private last: Moment | undefined;

  constructor(
    private readonly station: Station,
    closing: AbortSignal,
  ) {
    this.theme = themeOf(station.level);
    closing.addEventListener('abort', () => sound.relax());
  }

  /** `playback` is undefined while the player builds. */
  frame(now: Moment, playback: RacePlayback | undefined): void {
    const { last, theme } = this;
    this.last = now;
    if (!playback) return void (sound.mood = { theme, tension: 0 });
    const { finish, isDecided, race, suspense } = playback;
    const ending = race.isWon ? 'won' : 'lost';
    sound.mood = isDecided
      ? { theme, tension: 0, ending }
      : { theme, tension: RACE_TENSION + (1 - RACE_TENSION) * suspense };
    if (!last || last.clock >= finish.tick) return;
    if (isDecided && race.isWon) sound.play('aboard', 'launch');
    else sound.play(...cuesBetween(this.station, last, now), 'thruster');
  }
}
