import type { Settings } from '../../ui/settings.ts';
import type { Cue } from '../../view/sound/sound-effects.ts';
import type { Mood } from '../../view/sound/music.ts';
import { AudioPlayer } from '../../view/sound/audio-player.ts';
import { CHAPTER_THEMES } from '../../view/sound/music-themes.ts';

/**
 * The game's entry point for sound. Cues are dropped until the player's first input lets audio
 * start.
 */
class Sound {
  mood: Mood = { theme: CHAPTER_THEMES[0], tension: 0 };
  /** How many cues have been asked for. */
  cueCount = 0;
  private player: AudioPlayer | undefined;

  play(...cues: Cue[]): void {
    this.cueCount += cues.length;
    for (const cue of cues) this.player?.play(cue);
  }

  /** Keeps the music playing with no tension, for when the scene that drove it has closed. */
  relax(): void {
    this.mood = { theme: this.mood.theme, tension: 0 };
  }

  /** Starts, stops or adjusts the audio, to suit the settings and whether the page is visible. */
  applySettings(settings: Settings): void {
    const isOn = !settings.muted && settings.music + settings.effects > 0 && !document.hidden;
    // Browsers do not count some inputs, such as Escape, as permission to play sound.
    if (isOn && navigator.userActivation.hasBeenActive) {
      this.player ??= new AudioPlayer(() => this.mood);
    }
    this.player?.set(settings, isOn);
  }
}

/** The one instance, which every scene shares. */
export const sound = new Sound();
