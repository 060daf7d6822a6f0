import { DECAYS, jitter } from './synth.ts';

/** From 0 to 100. */
export interface Volumes {
  readonly music: number;
  readonly effects: number;
}

/** No note is above 6 kHz, so half the usual rate loses nothing and saves much of the work. */
export const SAMPLE_RATE = 24_000;
/** How long a change of volume takes, in seconds. */
export const FADE = 0.12;
const ECHO_TIME = 2.6;
/** With the sliders level, this puts a cue in front of the score. */
const EFFECTS_LEAD = 1.3;

/** Takes the music and the effects through one hall and one limiter. */
export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;
  private readonly master: GainNode;

  constructor(private readonly context: BaseAudioContext) {
    const hall = new ConvolverNode(context, { buffer: echoes(context.sampleRate) });
    const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 6, ratio: 20 });
    const channel = (wetness: number): GainNode => {
      const fader = new GainNode(context, { gain: 0 });
      fader.connect(limiter);
      fader.connect(new GainNode(context, { gain: wetness })).connect(hall);
      return fader;
    };
    this.music = channel(0.9);
    this.effects = channel(0.35);
    this.master = new GainNode(context, { gain: 0 });
    hall.connect(limiter).connect(this.master).connect(context.destination);
  }

  /** The square of a slider's place is close to how loud it seems. */
  set({ music, effects }: Volumes, isOn: boolean): void {
    this.fade(this.music, (music / 100) ** 2);
    this.fade(this.effects, EFFECTS_LEAD * (effects / 100) ** 2);
    this.fade(this.master, isOn ? 0.9 : 0);
  }

  private fade({ gain }: GainNode, level: number): void {
    const now = this.context.currentTime;
    gain.cancelScheduledValues(now).setTargetAtTime(level, now, FADE / DECAYS);
  }
}

/** A large room's answer to a click: noise that dies away, and grows duller as it does. */
function echoes(sampleRate: number): AudioBuffer {
  const length = Math.round(ECHO_TIME * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  const decay = Math.exp(-DECAYS / length);
  for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    for (let i = 0, level = 1, dulled = 0; i < length; i++, level *= decay) {
      dulled += (jitter(1) - dulled) * (0.1 + 0.3 * level);
      samples[i] = dulled * level;
    }
  }
  return buffer;
}
