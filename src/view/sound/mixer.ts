import { reverbInto } from './reverb.ts';
import { DECAY_TIME_CONSTANTS } from './synth.ts';

/** From 0 to 100. */
export interface Volumes {
  readonly music: number;
  readonly effects: number;
}

/** No note is above 6 kHz, so half the usual rate loses nothing and saves much of the work. */
export const SAMPLE_RATE = 24_000;
/** How long a change of volume takes, in seconds. */
export const FADE_SECONDS = 0.12;
/** Makes effects louder than the music when both volumes are set the same. */
const EFFECTS_GAIN = 1.3;

/** Mixes the music and the effects through a shared reverb and limiter. */
export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;
  private readonly master: GainNode;

  constructor(private readonly context: BaseAudioContext) {
    const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 6, ratio: 20 });
    const reverb = reverbInto(limiter);
    const channel = (wetness: number): GainNode => {
      const fader = new GainNode(context, { gain: 0 });
      fader.connect(limiter);
      fader.connect(new GainNode(context, { gain: wetness })).connect(reverb);
      return fader;
    };
    this.music = channel(1.1);
    this.effects = channel(0.42);
    this.master = new GainNode(context, { gain: 0 });
    limiter.connect(this.master).connect(context.destination);
  }

  /** Volumes are squared, so that perceived loudness follows the slider's position. */
  set({ music, effects }: Volumes, isOn: boolean): void {
    this.fade(this.music, (music / 100) ** 2);
    this.fade(this.effects, EFFECTS_GAIN * (effects / 100) ** 2);
    this.fade(this.master, isOn ? 0.9 : 0);
  }

  private fade({ gain }: GainNode, level: number): void {
    const now = this.context.currentTime;
    gain
      .cancelScheduledValues(now)
      .setTargetAtTime(level, now, FADE_SECONDS / DECAY_TIME_CONSTANTS);
  }
}
