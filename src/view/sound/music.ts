import { pluck, thud } from './instruments.ts';
import { A2, F2 } from './notes.ts';
import { BackgroundChord } from './background-chord.ts';
import { BEATS_PER_BAR, VICTORY_CHORD, type Chord, type MusicTheme } from './music-themes.ts';
import { anyOf, Synth, type Voice } from './synth.ts';

/** The state of the game that the music follows. */
export interface Mood {
  readonly theme: MusicTheme;
  /** From 0, with air to spare, to 1, on the last breath. */
  readonly tension: number;
  readonly ending?: 'won' | 'lost';
}

/** The tension at which each layer comes in. It is at full strength at 1. */
const LAYER_THRESHOLDS = { pulse: 0.1, heartbeat: 1 / 3, dissonance: 0.7 };
/** One step is half a beat. */
const STEPS_PER_BAR = 2 * BEATS_PER_BAR;
/** How far ahead notes are scheduled, so that a slow frame causes no gap in the music. */
const LOOKAHEAD_SECONDS = 0.5;

/** Ways to restate a motif, from one voice of the chord to another: itself, upside down and turned. */
const VARIATIONS = ['1234', '1234', '4321', '2341', '2143'];

/** The ambient music, made up a step at a time: slow chords, a sparse motif, and the signs of low air. */
export class Music {
  private readonly synth: Synth;
  private readonly pad: BackgroundChord;
  private playing: Mood | undefined;
  private chord = VICTORY_CHORD;
  private variation = VARIATIONS[0];
  private step = 0;
  /** When the next step falls. */
  private time = 0;

  constructor(output: AudioNode) {
    this.synth = new Synth(output);
    this.pad = new BackgroundChord(output);
  }

  /** Call several times a second. Steps that were missed are not made up for. */
  advance(mood: Mood, now: number): void {
    this.time = Math.max(this.time, now + 0.02);
    while (this.time < now + LOOKAHEAD_SECONDS) {
      this.play(mood);
      this.time += (mood.theme.beat / 2) * (1 - 0.42 * mood.tension);
    }
  }

  private play(mood: Mood): void {
    const { theme, tension, ending } = mood;
    const { playing, time } = this;
    const isWon = ending === 'won';
    if (theme !== playing?.theme || isWon !== (playing.ending === 'won')) this.step = 0;
    this.playing = mood;
    const [bar, step] = [Math.floor(this.step / STEPS_PER_BAR), this.step++ % STEPS_PER_BAR];
    if (step === 0) {
      this.chord = isWon && bar % 2 === 0 ? VICTORY_CHORD : theme.chords[bar % theme.chords.length];
      this.variation = bar === 0 ? VARIATIONS[0] : anyOf(VARIATIONS);
      this.pad.hold(this.chord, theme.pad, time);
    }
    const wobble = 1 + 0.25 * Math.sin(time / 3);
    const cutoff = ending ? { won: 1300, lost: 200 }[ending] : 520 * 4 ** tension;
    this.pad.setTimbre(cutoff * wobble, strength('dissonance', tension), time);
    // The launch and the medal have the first bar to themselves, and every third bar is a rest.
    const isResting = ending === 'lost' || (isWon && bar === 0) || bar % 3 === 2;
    if (!isResting) this.synth.play(this.motif(mood, step), time);
    this.synth.play([...pulse(this.chord, step, tension), ...heartbeat(step, tension)], time);
  }

  /** The motif's notes for one step. More of them are dropped as tension rises. */
  private motif({ theme, tension }: Mood, step: number): Voice[] {
    const voice = Number(this.variation[Number(theme.motif[step]) - 1]);
    if (!voice || Math.random() < 0.1 + 0.8 * tension) return [];
    const pitch = this.chord[voice] + theme.register;
    return [...theme.lead(pitch, 0.05), ...theme.lead(pitch, 0.015, 0.75 * theme.beat)];
  }
}

function strength(layer: keyof typeof LAYER_THRESHOLDS, tension: number): number {
  return Math.sqrt(
    Math.max(0, (tension - LAYER_THRESHOLDS[layer]) / (1 - LAYER_THRESHOLDS[layer])),
  );
}

function pulse(chord: Chord, step: number, tension: number): Voice[] {
  const level = strength('pulse', tension) * (step % 2 === 0 ? 0.07 : 0.045);
  return level > 0 ? pluck(chord[step % 4 === 3 ? 3 : 1], level) : [];
}

function heartbeat(step: number, tension: number): Voice[] {
  const level = step % 2 === 0 ? 0.2 * strength('heartbeat', tension) : 0;
  return level > 0 ? [...thud(F2, level), ...thud(A2, 0.6 * level, 0.19)] : [];
}
