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
  private dissonantTones: OscillatorNode[] = [];
  private held: { readonly envelope: GainNode; readonly tones: OscillatorNode[] } | undefined;

  constructor(output: AudioNode) {
    const { context } = output;
    this.filter = new BiquadFilterNode(context, { frequency: 500, Q: 2 });
    this.filter.frequency.automationRate = 'k-rate';
    this.dissonanceGain = slowFader(context);
    this.filter.connect(output);
    this.dissonanceGain.connect(output);
  }

  /** `cutoff` is in hertz, and `dissonance` from 0 to 1. */
  setTimbre(cutoff: number, dissonance: number, time: number): void {
    this.filter.frequency.setTargetAtTime(cutoff, time, 0.6);
    this.dissonanceGain.gain.setTargetAtTime(0.009 * dissonance, time, RELEASE_SECONDS);
    // An oscillator costs as much when it is silent, so these run only while they can be heard.
    if (dissonance === 0) stopAfterRelease(this.dissonantTones.splice(0), time);
    else if (this.dissonantTones.length === 0)
      this.dissonantTones = DISSONANT_PITCHES.map((pitch) =>
        tone(this.dissonanceGain, 'sine', pitch, time),
      );
  }

  hold([bass, ...voices]: Chord, wave: MusicTheme['pad'], time: number): void {
    this.release(time);
    const envelope = slowFader(this.filter.context);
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
    stopAfterRelease(this.held?.tones ?? [], time);
  }
}

/** Starts silent. Its fades are slow enough to be worked out once a block, and not for each sample. */
function slowFader(context: BaseAudioContext): GainNode {
  const fader = new GainNode(context, { gain: 0 });
  fader.gain.automationRate = 'k-rate';
  return fader;
}

function stopAfterRelease(tones: readonly OscillatorNode[], time: number): void {
  for (const each of tones) each.stop(time + RELEASE_SECONDS * DECAY_TIME_CONSTANTS);
}

function tone(into: AudioNode, type: OscillatorType, pitch: number, time: number): OscillatorNode {
  const oscillator = new OscillatorNode(into.context, { type, frequency: hertz(pitch) });
  oscillator.connect(into);
  oscillator.start(time);
  return oscillator;
}
