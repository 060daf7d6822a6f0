export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** A generated level. Its ID says all there is to know, so the same ID is the same level everywhere. */
export type Signal =
  /** `date` is in UTC, as YYYY-MM-DD. */
  | { readonly kind: 'daily'; readonly date: string }
  | { readonly kind: 'endless'; readonly difficulty: Difficulty; readonly seed: string };

export function dailySignal(now: Date): Signal {
  return { kind: 'daily', date: now.toISOString().slice(0, 10) };
}

export function idOfSignal(signal: Signal): string {
  return signal.kind === 'daily' ? `daily-${signal.date}` : `${signal.difficulty}-${signal.seed}`;
}

export const LONGEST_SEED = 24;

const SEED = new RegExp(String.raw`^[\p{L}\p{N}][\p{L}\p{M}\p{N}]{0,${LONGEST_SEED - 1}}$`, 'u');

/**
 * One spelling for all the ways to type a word: in either case, and with accents composed or apart.
 * A signal's level follows from this, so it must never change.
 */
export function foldWord(word: string): string {
  // Going through capitals joins ß with ss and ς with σ. The dot is what Turkish İ leaves behind.
  const lower = word.normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
  return lower.replace(/i\u0307+/g, 'i').normalize('NFC');
}

/** Whether text is a day of the calendar, written YYYY-MM-DD. */
export function isDate(text: string): boolean {
  // Date reads 30 February as a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;
}

/** A seed is letters and digits of any script, and is folded to its one spelling. */
export function signalOf(id: string): Signal | undefined {
  if (id.startsWith('daily-')) {
    const date = id.slice('daily-'.length);
    return isDate(date) ? { kind: 'daily', date } : undefined;
  }
  const [, name, typed = ''] = /^(\w+)-(.+)$/.exec(id) ?? [];
  const seed = foldWord(typed);
  const difficulty = DIFFICULTIES.find((each) => each === name);
  return difficulty && SEED.test(seed) ? { kind: 'endless', difficulty, seed } : undefined;
}
