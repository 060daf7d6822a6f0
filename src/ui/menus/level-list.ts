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
import { capitalised, twoDigits } from '../text-format.ts';

/** A campaign level, the sandbox or a signal: what menus and addresses know of it before it loads. */
export interface ListedLevel {
  readonly id: string;
  readonly name: string;
  /** The small heading over the name, as in "Chapter 2 · 09". */
  readonly eyebrow: string;
  /** Its position in the campaign, from 1. */
  readonly number?: number;
  readonly isSideTrip?: boolean;
  readonly signal?: Signal;
}

export type OpenLevel = (to: ListedLevel) => void;

/** The campaign's levels, in order. */
export const CAMPAIGN_LEVELS: readonly ListedLevel[] = CAMPAIGN.map((level, index) => {
  const chapter = CHAPTERS.findIndex(({ levels }) => levels.includes(level)) + 1;
  const part = level.isSideTrip ? 'Side trip' : `Chapter ${chapter}`;
  return { ...level, number: index + 1, eyebrow: `${part} · ${twoDigits(index + 1)}` };
});

export const SANDBOX_LEVEL: ListedLevel = { ...SANDBOX, eyebrow: 'Sandbox' };

/** A side trip comes up only once the story is done. */
export function firstUnwon(results: ReadonlyMap<string, unknown>): ListedLevel | undefined {
  const unwon = CAMPAIGN_LEVELS.filter(({ id }) => !results.has(id));
  return unwon.find(({ isSideTrip }) => !isSideTrip) ?? unwon.at(0);
}

/** The next level of the story. */
export function levelAfter({ number }: ListedLevel): ListedLevel | undefined {
  return CAMPAIGN_LEVELS.slice(number ?? Infinity).find(({ isSideTrip }) => !isSideTrip);
}

export function todaysSignal(): ListedLevel {
  return listedSignal(dailySignal(new Date()));
}

export function randomSignal(difficulty: Difficulty): ListedLevel {
  return listedSignal({ kind: 'endless', difficulty, seed: randomWord() });
}

/** Reads a level's ID, name or number, `sandbox`, `daily` or a signal's ID, as a person types them. */
export function findLevel(typed: string): ListedLevel | undefined {
  const word = normalise(typed);
  if (word === 'daily') return todaysSignal();
  if (word === 'sandbox') return SANDBOX_LEVEL;
  if (/^\d+$/.test(typed.trim())) return CAMPAIGN_LEVELS[Number(word) - 1];
  const kind = DIFFICULTIES.find((difficulty) => word.startsWith(difficulty));
  const signal = signalOf(
    kind ? word.replace(kind, '$&-') : word.replace(/(\d{4})(\d\d)(\d\d)$/, '-$1-$2-$3'),
  );
  if (signal) return listedSignal(signal);
  return [...CAMPAIGN_LEVELS, SANDBOX_LEVEL].find(({ id, name }) =>
    [id, name].map(normalise).includes(word),
  );
}

/** The address that opens a level for anyone. */
export function addressOf({ id }: ListedLevel): string {
  return new URL(`?level=${id}`, location.href).href;
}

function listedSignal(signal: Signal): ListedLevel {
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

/** One spelling for all the ways to type a name in an address. */
export function normalise(text: string): string {
  return foldWord(text).replace(SEPARATORS, '');
}
