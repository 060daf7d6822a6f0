/** One tone, or one band of noise, from silence to silence. Pitches are MIDI notes, times seconds. */
export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'noise';
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly to?: number;
  /** How narrow a band of noise is, as a filter's Q. */
  readonly focus?: number;
  readonly level: number;
  /** How long after its cue it begins. */
  readonly at: number;
  readonly rise: number;
  readonly fall: number;
}

/** A fall lasts this many time constants, which is 61 dB: too quiet for its end to click. */
export const DECAY_TIME_CONSTANTS = 7;

export function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** A random number up to `most` either side of 0. */
export function jitter(max: number): number {
  return max * (2 * Math.random() - 1);
}

export function anyOf<Item>(items: readonly Item[]): Item {
  return items[Math.floor(Math.random() * items.length)];
}

/** Plays voices into a node. Each stops by itself and nothing holds on to it, so none can pile up. */
export class Synth {
  private readonly noise: AudioBuffer;

  constructor(private readonly output: AudioNode) {
    const { sampleRate } = output.context;
    this.noise = new AudioBuffer({ length: sampleRate, sampleRate });
    const samples = this.noise.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = jitter(1);
  }

  /** Tuning, volume and stereo position vary slightly each time, so that repeats sound natural. */
  play(voices: readonly Voice[], time: number): void {
    if (voices.length === 0) return;
    const panner = new StereoPannerNode(this.output.context, { pan: jitter(0.25) });
    panner.connect(this.output);
    const [detune, strength] = [jitter(0.05), 1 + jitter(0.12)];
    for (const voice of voices)
      this.sound(voice, time + voice.at, detune, strength).connect(panner);
  }

  private sound(voice: Voice, start: number, detune: number, strength: number): AudioNode {
    const { context } = this.output;
    const { wave, pitch, to, focus = 1, level, rise, fall } = voice;
    const frequency = hertz(pitch + detune);
    const tuned =
      wave === 'noise'
        ? new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: focus })
        : new OscillatorNode(context, { type: wave, frequency });
    if (to !== undefined) {
      // Retuning once a block sounds the same as once a sample, and is far less work.
      tuned.frequency.automationRate = 'k-rate';
      tuned.frequency
        .setValueAtTime(frequency, start)
        .exponentialRampToValueAtTime(hertz(to + detune), start + rise + fall / 3);
    }
    const source = tuned instanceof OscillatorNode ? tuned : this.noiseInto(tuned);
    source.start(start, Math.random());
    source.stop(start + rise + fall);

    // A band passes only its share of the noise, so this makes a level mean the same for any voice.
    const makeUp = wave === 'noise' ? Math.sqrt((context.sampleRate * focus) / frequency) / 2 : 1;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level * strength * makeUp, start + rise)
      .setTargetAtTime(0, start + rise, fall / DECAY_TIME_CONSTANTS);
    return tuned.connect(envelope);
  }

  private noiseInto(filter: AudioNode): AudioBufferSourceNode {
    const source = new AudioBufferSourceNode(filter.context, { buffer: this.noise, loop: true });
    source.connect(filter);
    return source;
  }
}
