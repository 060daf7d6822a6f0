import type { Chord } from './themes.ts';
import { DECAYS, hertz, jitter } from './voice.ts';

/** The time constant, in seconds, of one chord giving way to the next. */
const BLEND = 1.1;
/** Evens out the waves' loudness. */
const LEVELS: Partial<Record<OscillatorType, number>> = { triangle: 0.02, square: 0.012 };
/** Two notes a semitone apart. */
const RUB = [81, 82];

/** The score's held sound: a chord behind a filter, and a dissonance above it. */
export class Pad {
  private readonly filter: BiquadFilterNode;
  private readonly rub: GainNode;
  private held: { readonly swell: GainNode; readonly tones: OscillatorNode[] } | undefined;

  constructor(output: AudioNode) {
    const { context } = output;
    this.filter = new BiquadFilterNode(context, { frequency: 500, Q: 2 });
    this.rub = new GainNode(context, { gain: 0 });
    this.filter.connect(output);
    this.rub.connect(output);
    for (const pitch of RUB) tone(this.rub, 'sine', pitch, 0);
  }

  /** `cutoff` is in hertz, and `dissonance` from 0 to 1. */
  colour(cutoff: number, dissonance: number, time: number): void {
    this.filter.frequency.setTargetAtTime(cutoff, time, 0.6);
    this.rub.gain.setTargetAtTime(0.012 * dissonance, time, 0.6);
  }

  hold([bass, ...voices]: Chord, wave: OscillatorType, time: number): void {
    this.release(time);
    const swell = new GainNode(this.filter.context, { gain: 0 });
    swell.gain.setTargetAtTime(LEVELS[wave] ?? 0.02, time, BLEND);
    swell.connect(this.filter);
    // Each voice is a pair slightly out of tune, whose slow beating keeps the chord alive.
    const pitches = voices.flatMap((pitch) => [pitch - 0.04, pitch + 0.04 + jitter(0.03)]);
    const tones = pitches.map((pitch) => tone(swell, wave, pitch, time));
    tones.push(tone(swell, 'triangle', bass, time), tone(swell, 'sine', bass, time));
    this.held = { swell, tones };
  }

  private release(time: number): void {
    this.held?.swell.gain.setTargetAtTime(0, time, BLEND);
    for (const each of this.held?.tones ?? []) each.stop(time + BLEND * DECAYS);
  }
}

function tone(into: AudioNode, type: OscillatorType, pitch: number, time: number): OscillatorNode {
  const made = new OscillatorNode(into.context, { type, frequency: hertz(pitch) });
  made.connect(into);
  made.start(time);
  return made;
}
