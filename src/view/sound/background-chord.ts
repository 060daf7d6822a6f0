import type { Chord, MusicTheme } from './music-themes.ts';
import { DECAY_TIME_CONSTANTS, hertz, jitter } from './synth.ts';

/**
 * Time constants of the fades. A chord fades out faster than the next fades in, so that their bass
 * notes do not clash.
 */
const ATTACK_SECONDS = 1.1;
const RELEASE_SECONDS = 0.6;
/** Evens out the waves' loudness. */
const LEVELS: Record<MusicTheme['pad'], number> = {
  triangle: 0.01,
  sawtooth: 0.012,
  square: 0.0085,
};
/** Two notes a semitone apart. */
const DISSONANT_PITCHES = [81, 82];

/**
 * The sustained part of the music: a chord through a low-pass filter, and a dissonance above it.
 */
export class BackgroundChord {
  private readonly filter: BiquadFilterNode;
  private readonly dissonanceGain: GainNode;
  private held: { readonly envelope: GainNode; readonly tones: OscillatorNode[] } | undefined;

  constructor(output: AudioNode) {
    const { context } = output;
    this.filter = new BiquadFilterNode(context, { frequency: 500, Q: 2 });
    this.filter.frequency.automationRate = 'k-rate';
    this.dissonanceGain = new GainNode(context, { gain: 0 });
    this.filter.connect(output);
    this.dissonanceGain.connect(output);
    for (const pitch of DISSONANT_PITCHES) tone(this.dissonanceGain, 'sine', pitch, 0);
  }

  /** `cutoff` is in hertz, and `dissonance` from 0 to 1. */
  setTimbre(cutoff: number, dissonance: number, time: number): void {
    this.filter.frequency.setTargetAtTime(cutoff, time, 0.6);
    this.dissonanceGain.gain.setTargetAtTime(0.009 * dissonance, time, 0.6);
  }

  hold([bass, ...voices]: Chord, wave: MusicTheme['pad'], time: number): void {
    this.release(time);
    const envelope = new GainNode(this.filter.context, { gain: 0 });
    envelope.gain.setTargetAtTime(LEVELS[wave], time, ATTACK_SECONDS);
    envelope.connect(this.filter);
    // Each voice has a quieter copy that is slightly out of tune. The slow beating between them
    // keeps the chord from sounding static.
    const detuned = new GainNode(this.filter.context, { gain: 0.5 });
    detuned.connect(envelope);
    const tones = [
      tone(envelope, 'triangle', bass, time),
      tone(detuned, 'sine', bass, time),
      ...voices.map((pitch) => tone(envelope, wave, pitch, time)),
      ...voices.map((pitch) => tone(detuned, wave, pitch + 0.05 + jitter(0.03), time)),
    ];
    this.held = { envelope, tones };
  }

  private release(time: number): void {
    this.held?.envelope.gain.setTargetAtTime(0, time, RELEASE_SECONDS);
    for (const each of this.held?.tones ?? [])
      each.stop(time + RELEASE_SECONDS * DECAY_TIME_CONSTANTS);
  }
}

function tone(into: AudioNode, type: OscillatorType, pitch: number, time: number): OscillatorNode {
  const oscillator = new OscillatorNode(into.context, { type, frequency: hertz(pitch) });
  oscillator.connect(into);
  oscillator.start(time);
  return oscillator;
}
