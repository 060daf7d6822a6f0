// Runs in the page: renders the game's sound offline, faster than real time, and measures it.
import { Random } from '../../../src/station/random.ts';
import { DEFAULT_SETTINGS } from '../../../src/ui/settings.ts';
import { CUES, type Cue } from '../../../src/view/sound/sound-effects.ts';
import { Mixer, SAMPLE_RATE as RATE, type Volumes } from '../../../src/view/sound/mixer.ts';
import { Music } from '../../../src/view/sound/music.ts';
import { CHAPTER_THEMES, ROAM_THEME } from '../../../src/view/sound/music-themes.ts';
import { Synth } from '../../../src/view/sound/synth.ts';

const THEMES = [...CHAPTER_THEMES, ROAM_THEME];
const CUE_NAMES = Object.keys(CUES) as Cue[];

// The game varies its sound, and a test must not.
const random = new Random('studio');
Math.random = () => random.between(0, 2 ** 24 - 1) / 2 ** 24;

const decibels = (level: number) => 20 * Math.log10(level);
const peakOf = (samples: Float32Array) =>
  decibels(samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 1e-9));
const rmsOf = (samples: Float32Array) =>
  decibels(Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length));

async function record(seconds: number, volumes: Volumes, perform: (mixer: Mixer) => void) {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const mixer = new Mixer(context);
  mixer.set(volumes, true);
  perform(mixer);
  const samples = (await context.startRendering()).getChannelData(0);
  // The difference between samples emphasises high frequencies, so its level measures brightness.
  const slopes = samples.map((sample, i) => sample - (samples[i - 1] ?? 0));
  return {
    peak: peakOf(samples),
    rms: rmsOf(samples),
    brightness: rmsOf(slopes),
    offset: decibels(Math.abs(samples.reduce((sum, sample) => sum + sample)) / samples.length),
    tail: peakOf(samples.subarray(-RATE / 10)),
  };
}

function playScore({ music }: Mixer, theme: number, tension: number, seconds: number) {
  const score = new Music(music);
  for (let now = 0; now < seconds; now += 0.1)
    score.advance({ theme: THEMES[theme], tension }, now);
}

export async function cues() {
  const measured = [];
  for (const name of CUE_NAMES) {
    const play = ({ effects }: Mixer) => new Synth(effects).play(CUES[name](), 0.3);
    measured.push({ name, ...(await record(4, DEFAULT_SETTINGS, play)) });
  }
  return measured;
}

export function score(theme: number, tension: number) {
  return record(10, DEFAULT_SETTINGS, (mixer) => playScore(mixer, theme, tension, 10));
}

export function everythingAtOnce() {
  return record(5, { music: 100, effects: 100 }, (mixer) => {
    playScore(mixer, 1, 1, 5);
    const synth = new Synth(mixer.effects);
    for (const name of CUE_NAMES) synth.play(CUES[name](), 2);
  });
}
