import type { Chord, MusicTheme } from './music-themes.ts';
import { DECAYS, hertz, jitter } from './synth.ts';

/** Time constants in seconds. A chord goes sooner than the next comes, or their basses would growl. */
const SWELL = 1.1;
const RELEASE = 0.6;
/** Evens out the waves' loudness. */
const LEVELS: Record<MusicTheme['pad'], number> = {
  triangle: 0.01,
  sawtooth: 0.012,
  square: 0.0085,
};
/** Two notes a semitone apart. */
const RUB = [81, 82];

/** The score's held sound: a chord behind a filter, and a dissonance above it. */
export class BackgroundChord {
  private readonly filter: BiquadFilterNode;
  private readonly rub: GainNode;
  private held: { readonly swell: GainNode; readonly tones: OscillatorNode[] } | undefined;

  constructor(output: AudioNode) {
    const { context } = output;
    this.filter = new BiquadFilterNode(context, { frequency: 500, Q: 2 });
    this.filter.frequency.automationRate = 'k-rate';
    this.rub = new GainNode(context, { gain: 0 });
    this.filter.connect(output);
    this.rub.connect(output);
    for (const pitch of RUB) tone(this.rub, 'sine', pitch, 0);
  }

  /** `cutoff` is in hertz, and `dissonance` from 0 to 1. */
  colour(cutoff: number, dissonance: number, time: number): void {
    this.filter.frequency.setTargetAtTime(cutoff, time, 0.6);
    this.rub.gain.setTargetAtTime(0.009 * dissonance, time, 0.6);
  }

  hold([bass, ...voices]: Chord, wave: MusicTheme['pad'], time: number): void {
    this.release(time);
    const swell = new GainNode(this.filter.context, { gain: 0 });
    swell.gain.setTargetAtTime(LEVELS[wave], time, SWELL);
    swell.connect(this.filter);
    // Each voice has a fainter twin a little out of tune, whose slow beating keeps the chord alive.
    const twins = new GainNode(this.filter.context, { gain: 0.5 });
    twins.connect(swell);
    const tones = [
      tone(swell, 'triangle', bass, time),
      tone(twins, 'sine', bass, time),
      ...voices.map((pitch) => tone(swell, wave, pitch, time)),
      ...voices.map((pitch) => tone(twins, wave, pitch + 0.05 + jitter(0.03), time)),
    ];
    this.held = { swell, tones };
  }

  private release(time: number): void {
    this.held?.swell.gain.setTargetAtTime(0, time, RELEASE);
    for (const each of this.held?.tones ?? []) each.stop(time + RELEASE * DECAYS);
  }
}

function tone(into: AudioNode, type: OscillatorType, pitch: number, time: number): OscillatorNode {
  const made = new OscillatorNode(into.context, { type, frequency: hertz(pitch) });
  made.connect(into);
  made.start(time);
  return made;
}
