import type { Voice } from './synth.ts';

/** One note, as the voices that make it up. */
export type Instrument = (pitch: number, level: number, at?: number) => Voice[];

/** Struck glass. Its overtones die first. */
export const bell: Instrument = (pitch, level, at = 0) => [
  { wave: 'sine', pitch, level, at, rise: 0.008, fall: 2.2 },
  { wave: 'sine', pitch: pitch + 12, level: level / 4, at, rise: 0.006, fall: 1 },
  { wave: 'sine', pitch: pitch + 24, level: level / 14, at, rise: 0.004, fall: 0.35 },
];

/** A felt mallet on wood. */
export const pluck: Instrument = (pitch, level, at = 0) => [
  { wave: 'triangle', pitch, level, at, rise: 0.006, fall: 0.5 },
  { wave: 'sine', pitch: pitch + 12, level: level / 4, at, rise: 0.004, fall: 0.14 },
];

/** Breath across a pipe: the sound of the crew. */
export const flute: Instrument = (pitch, level, at = 0) => [
  { wave: 'triangle', pitch, level, at, rise: 0.09, fall: 1.5 },
  { wave: 'noise', pitch: pitch + 12, focus: 14, level: level / 4, at, rise: 0.05, fall: 0.7 },
];

/** Something heavy coming to rest. The knock is for speakers too small for the note. */
export const thud: Instrument = (pitch, level, at = 0) => [
  { wave: 'sine', pitch: pitch + 9, to: pitch, level, at, rise: 0.008, fall: 0.3 },
  { wave: 'noise', pitch: pitch + 24, focus: 4, level: level / 3, at, rise: 0.006, fall: 0.12 },
];

export const tick: Instrument = (pitch, level, at = 0) => [
  { wave: 'noise', pitch, focus: 7, level, at, rise: 0.003, fall: 0.06 },
];

/** Notes one after another, `step` seconds apart. */
export function run(
  instrument: Instrument,
  pitches: readonly number[],
  level: number,
  step: number,
  at = 0,
): Voice[] {
  return pitches.flatMap((pitch, i) => instrument(pitch, level, at + i * step));
}

/** A tone that swells for a third of its `length`, and slides from one pitch to another. */
export function slide(pitch: number, to: number, level: number, length: number, at = 0): Voice {
  return { wave: 'triangle', pitch, to, level, at, rise: length / 3, fall: length };
}

/** Like `slide`, but made of filtered noise, so that it sounds like moving air. */
export function gust(pitch: number, to: number, level: number, length: number, at = 0): Voice {
  return { ...slide(pitch, to, level, length, at), wave: 'noise', focus: 2.5 };
}
