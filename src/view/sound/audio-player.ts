import { CUES, restAfter, type Cue } from './sound-effects.ts';
import { FADE, Mixer, SAMPLE_RATE, type Volumes } from './mixer.ts';
import { Music, type Mood } from './music.ts';
import { Synth } from './synth.ts';

/** In milliseconds. */
const SCORE_INTERVAL = 100;

/** Plays cues and the score. It opens an audio context, so make it only once the player has acted. */
export class AudioPlayer {
  private readonly context = new AudioContext({ sampleRate: SAMPLE_RATE });
  private readonly mixer = new Mixer(this.context);
  private readonly synth = new Synth(this.mixer.effects);
  private readonly score = new Music(this.mixer.music);
  /** When each cue may next play. */
  private readonly due = new Map<Cue, number>();
  private isOn = false;
  private hasEffects = false;
  /** Runs the score while on, and ends the fade once off. */
  private timer = 0;

  constructor(private readonly mood: () => Mood) {}

  /** While off, the context is suspended and no timer runs. */
  set(volumes: Volumes, isOn: boolean): void {
    if (!isOn && !this.isOn) return;
    this.isOn = isOn;
    this.mixer.set(volumes, isOn);
    this.hasEffects = isOn && volumes.effects > 0;
    clearTimeout(this.timer);
    // A phone refuses while it is in a call, and the next input asks again.
    if (isOn) this.context.resume().catch(() => {});
    else this.timer = window.setTimeout(() => void this.context.suspend(), 1000 * FADE);
    if (isOn && volumes.music > 0) this.keepTime();
  }

  play(cue: Cue): void {
    const now = this.context.currentTime;
    if (!this.hasEffects || now < (this.due.get(cue) ?? 0)) return;
    this.due.set(cue, now + restAfter(cue));
    // A start that is already past when the audio thread sees it would lose its soft edge.
    this.synth.play(CUES[cue](), now + 0.015);
  }

  private keepTime(): void {
    this.score.advance(this.mood(), this.context.currentTime);
    this.timer = window.setTimeout(() => this.keepTime(), SCORE_INTERVAL);
  }
}
