import { CAMPAIGN, CHAPTERS, SANDBOX } from '../../station/campaign.ts';
import {
  dailySignal,
  DIFFICULTIES,
  foldWord,
  idOfSignal,
  signalOf,
  type Difficulty,
  type Signal,
} from '../../station/signal-id.ts';
import { randomWord } from '../random-word.ts';
import { capitalised, twoDigits } from './words.ts';

/** Somewhere to play, as much as is known of it before it loads. */
export interface Destination {
  readonly id: string;
  readonly name: string;
  /** Over the name, as in "Chapter 2 · 09". */
  readonly eyebrow: string;
  /** In the campaign, from 1. */
  readonly number?: number;
  readonly signal?: Signal;
}

export type Travel = (to: Destination) => void;

/** The campaign's levels, in order. */
export const STOPS: readonly Destination[] = CAMPAIGN.map((level, index) => {
  const chapter = CHAPTERS.findIndex(({ levels }) => levels.includes(level)) + 1;
  return { ...level, number: index + 1, eyebrow: `Chapter ${chapter} · ${twoDigits(index + 1)}` };
});

export const SANDBOX_STOP: Destination = { ...SANDBOX, eyebrow: 'Sandbox' };

export function firstUnwon(results: ReadonlyMap<string, unknown>): Destination | undefined {
  return STOPS.find(({ id }) => !results.has(id));
}

export function today(): Destination {
  return sourceOf(dailySignal(new Date()));
}

export function randomSignal(difficulty: Difficulty): Destination {
  return sourceOf({ kind: 'endless', difficulty, seed: randomWord() });
}

/** Reads a level's ID, name or number, `sandbox`, `daily` or a signal's ID, as a person types them. */
export function destinationOf(typed: string): Destination | undefined {
  const word = squash(typed);
  if (word === 'daily') return today();
  if (word === 'sandbox') return SANDBOX_STOP;
  if (/^\d+$/.test(typed.trim())) return STOPS[Number(word) - 1];
  const kind = DIFFICULTIES.find((difficulty) => word.startsWith(difficulty));
  const signal = signalOf(
    kind ? word.replace(kind, '$&-') : word.replace(/(\d{4})(\d\d)(\d\d)$/, '-$1-$2-$3'),
  );
  if (signal) return sourceOf(signal);
  return [...STOPS, SANDBOX_STOP].find(({ id, name }) => [id, name].map(squash).includes(word));
}

/** The address that opens a destination for anyone. */
export function addressOf({ id }: Destination): string {
  return new URL(`?level=${id}`, location.href).href;
}

function sourceOf(signal: Signal): Destination {
  const id = idOfSignal(signal);
  return signal.kind === 'daily'
    ? { id, signal, name: 'Daily signal', eyebrow: `Daily signal · ${signal.date}` }
    : {
        id,
        signal,
        name: 'Endless signal',
        eyebrow: `${capitalised(signal.difficulty)} signal · ${signal.seed}`,
      };
}

/** Spaces, dashes, invisible joiners, and the marks that some languages write inside a word. */
const SEPARATORS = /[\s\p{Pd}\p{Default_Ignorable_Code_Point}'’·・׳״་]/gu;

function squash(text: string): string {
  return foldWord(text).replace(SEPARATORS, '');
}
