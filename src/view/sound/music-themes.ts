import { bell, flute, pluck, type Instrument } from './instruments.ts';

/** A bass note, then four voices from low to high, as MIDI notes. */
export type Chord = readonly number[];

export interface MusicTheme {
  /** The length of a beat in seconds, when there is no tension. */
  readonly beat: number;
  readonly pad: 'triangle' | 'sawtooth' | 'square';
  /** The chords, which repeat in order. Each lasts one bar. */
  readonly chords: readonly Chord[];
  readonly lead: Instrument;
  /** How far above the chord the motif lies, in semitones. */
  readonly register: number;
  /** One character for each half beat: a voice of the chord from 1 to 4, or a rest. */
  readonly motif: string;
}

export const BEATS_PER_BAR = 12;

/** F major with an added ninth. Every theme resolves to it when the pod launches. */
export const VICTORY_CHORD: Chord = [41, 53, 60, 67, 69];

/** One for each chapter of the campaign. */
export const CHAPTER_THEMES: readonly MusicTheme[] = [
  // F Lydian: wide, still and cold.
  {
    beat: 1,
    pad: 'triangle',
    chords: [
      [41, 57, 60, 64, 67],
      [41, 55, 59, 62, 69],
      [45, 55, 60, 64, 67],
      [38, 53, 57, 60, 64],
    ],
    lead: bell,
    register: 12,
    motif: '..2.4..3......1',
  },
  // D minor: a call, and an answer.
  {
    beat: 0.92,
    pad: 'sawtooth',
    chords: [
      [38, 53, 57, 60, 64],
      [46, 53, 57, 60, 62],
      [43, 53, 58, 62, 69],
      [48, 55, 60, 62, 67],
    ],
    lead: flute,
    register: 12,
    motif: '..12.4......43.2',
  },
  // G minor, low and hollow.
  {
    beat: 1.08,
    pad: 'square',
    chords: [
      [43, 50, 53, 58, 62],
      [39, 50, 55, 58, 62],
      [36, 51, 55, 58, 62],
      [38, 50, 55, 57, 60],
    ],
    lead: bell,
    register: 0,
    motif: '..4..4..3.....2.1',
  },
];

/** B flat Lydian: a station with people at work in it. */
export const ROAM_THEME: MusicTheme = {
  beat: 0.8,
  pad: 'sawtooth',
  chords: [
    [46, 57, 60, 62, 65],
    [45, 55, 60, 65, 69],
    [43, 58, 60, 62, 65],
    [48, 55, 62, 64, 69],
    [38, 57, 60, 65, 69],
    [48, 55, 60, 64, 67],
  ],
  lead: pluck,
  register: 12,
  motif: '1.2.34..3..2..4.3',
};
