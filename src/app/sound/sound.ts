import type { Settings } from '../../ui/settings.ts';
import type { Cue } from '../../view/sound/sound-effects.ts';
import type { Mood } from '../../view/sound/music.ts';
import { AudioPlayer } from '../../view/sound/audio-player.ts';
import { CHAPTER_THEMES } from '../../view/sound/music-themes.ts';

/** What the game asks to be heard. Until the player first acts, that goes nowhere. */
class Sound {
  mood: Mood = { theme: CHAPTER_THEMES[0], tension: 0 };
  /** How many cues have been asked for. */
  asked = 0;
  private speaker: AudioPlayer | undefined;

  play(...cues: Cue[]): void {
    this.asked += cues.length;
    for (const cue of cues) this.speaker?.play(cue);
  }

  /** Lets the score carry on at ease, once what it followed has been left. */
  relax(): void {
    this.mood = { theme: this.mood.theme, tension: 0 };
  }

  /** Starts, stops or adjusts the speaker, to suit the settings and whether the page is in sight. */
  follow(settings: Settings): void {
    const isOn = !settings.muted && settings.music + settings.effects > 0 && !document.hidden;
    // Some inputs, such as Escape, do not earn a page the right to sound.
    if (isOn && navigator.userActivation.hasBeenActive) {
      this.speaker ??= new AudioPlayer(() => this.mood);
    }
    this.speaker?.set(settings, isOn);
  }
}

/** A page has one pair of speakers. */
export const sound = new Sound();
