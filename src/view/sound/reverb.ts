import { jitter } from './synth.ts';

/** The tail falls by 23 dB a second, and is cut off where it is too quiet to hear under the music. */
const TIME_CONSTANT_SECONDS = 0.37;
const TAIL_SECONDS = 1.7;
/** The right channel is the left one delayed by this much, which makes the tail sound wide. */
const RIGHT_DELAY_SECONDS = 0.013;

/**
 * Connects a reverb to `output`, and returns its input. Convolution is the largest cost of the
 * sound, so only one channel is convolved.
 */
export function reverbInto(output: AudioNode): AudioNode {
  const { context } = output;
  const convolver = new ConvolverNode(context, {
    buffer: impulseResponse(context.sampleRate),
    channelCount: 1,
    channelCountMode: 'explicit',
  });
  const delay = new DelayNode(context, { delayTime: RIGHT_DELAY_SECONDS });
  const stereo = new ChannelMergerNode(context, { numberOfInputs: 2 });
  convolver.connect(stereo, 0, 0);
  convolver.connect(delay).connect(stereo, 0, 1);
  stereo.connect(output);
  return convolver;
}

/** Noise that dies away, and loses its high frequencies as it does. */
function impulseResponse(sampleRate: number): AudioBuffer {
  const length = Math.round(TAIL_SECONDS * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate });
  const samples = buffer.getChannelData(0);
  const decay = Math.exp(-1 / (TIME_CONSTANT_SECONDS * sampleRate));
  for (let i = 0, level = 1, dulled = 0; i < length; i++, level *= decay) {
    dulled += (jitter(1) - dulled) * (0.1 + 0.3 * level);
    samples[i] = dulled * level;
  }
  return buffer;
}
