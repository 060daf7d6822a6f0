import { CUES, repeatInterval, type Cue } from './sound-effects.ts';
import { FADE_SECONDS, Mixer, SAMPLE_RATE, type Volumes } from './mixer.ts';
import { Music, type Mood } from './music.ts';
import { Synth } from './synth.ts';

/** How often the next notes of the music are scheduled. */
const SCHEDULE_INTERVAL_MS = 300;
/** Fewer and longer buffers halve the processor time of the music, at a delay of about two frames. */
const LATENCY_SECONDS = 0.035;

/**
 * Plays sound effects and music. It opens an audio context, so create it only after the player's
 * first input.
 */
export class AudioPlayer {
  private readonly context = new AudioContext({
    sampleRate: SAMPLE_RATE,
    latencyHint: LATENCY_SECONDS,
  });
  private readonly mixer = new Mixer(this.context);
  private readonly synth = new Synth(this.mixer.effects);
  private readonly music = new Music(this.mixer.music);
  /** When each cue may next play. */
  private readonly nextAllowedTime = new Map<Cue, number>();
  private isOn = false;
  private hasEffects = false;
  /**
   * While sound is on, this timer schedules music. Once it is off, it suspends the context after
   * the fade.
   */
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
    else this.timer = window.setTimeout(() => void this.context.suspend(), 1000 * FADE_SECONDS);
    if (isOn && volumes.music > 0) this.scheduleMusic();
  }

  play(cue: Cue): void {
    const now = this.context.currentTime;
    if (!this.hasEffects || now < (this.nextAllowedTime.get(cue) ?? 0)) return;
    this.nextAllowedTime.set(cue, now + repeatInterval(cue));
    // A note whose start has passed when the audio thread sees it would skip its attack and click.
    this.synth.play(CUES[cue](), now + 0.015);
  }

  private scheduleMusic(): void {
    this.music.advance(this.mood(), this.context.currentTime);
    this.timer = window.setTimeout(() => this.scheduleMusic(), SCHEDULE_INTERVAL_MS);
  }
}
