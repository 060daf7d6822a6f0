import type { Simulation } from '../../sim/puzzle/simulation.ts';
import { CHAPTERS } from '../../station/campaign.ts';
import { Random } from '../../station/random.ts';
import type { Level } from '../../station/level-format.ts';
import type { FlightTween } from '../../view/puzzle/flight-tween.ts';
import { CHAPTER_THEMES, ROAM_THEME, type MusicTheme } from '../../view/sound/music-themes.ts';
import { LevelSoundEvents } from './level-sound-events.ts';
import { sound } from './sound.ts';

/** Thinking uses no air, so over about this many seconds at rest the tension falls by half. */
const COMPOSURE = 25;

/** Sounds a level in play, from the same clock that draws it, until `closing` aborts. */
export class LevelSound {
  private readonly ear: LevelSoundEvents;
  private readonly theme: MusicTheme;
  private rested = 0;

  constructor(
    sim: Simulation,
    private readonly flightTween: FlightTween,
    closing: AbortSignal,
  ) {
    this.ear = new LevelSoundEvents(sim, flightTween.pose.clock);
    this.theme = themeOf(sim.station.level);
    closing.addEventListener('abort', () => sound.relax());
  }

  undone(): void {
    this.ear.jumpTo(this.flightTween.pose.clock);
    sound.play('undo');
  }

  frame(seconds: number): void {
    const { ear, flightTween, theme } = this;
    const cues = ear.listen(flightTween.pose.clock);
    sound.play(...cues);
    this.rested = flightTween.moving || cues.length > 0 ? 0 : this.rested + seconds;
    const { tension, ending } = ear.feeling;
    const calm = Math.min(1, this.rested / COMPOSURE) / 2;
    sound.mood = { theme, ending, tension: tension * (1 - calm) };
  }
}

/** A level from outside the campaign borrows a chapter's theme, and always the same one. */
export function themeOf({ id, air, pieces }: Level): MusicTheme {
  if (air === undefined && !pieces) return ROAM_THEME;
  const chapter = CHAPTERS.findIndex(({ levels }) => levels.some((level) => level.id === id));
  return CHAPTER_THEMES[chapter] ?? new Random(id).pick(CHAPTER_THEMES);
}
