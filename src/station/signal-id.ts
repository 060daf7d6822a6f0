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

/** A seed is up to 24 lower-case letters and digits. */
export function signalOf(id: string): Signal | undefined {
  if (/^daily-\d{4}-\d\d-\d\d$/.test(id)) {
    const date = id.slice('daily-'.length);
    // Date reads 30 February as a day in March.
    return new Date(date).toJSON()?.startsWith(date) ? { kind: 'daily', date } : undefined;
  }
  const [, name, seed] = /^(\w+)-([a-z\d]{1,24})$/.exec(id) ?? [];
  const difficulty = DIFFICULTIES.find((each) => each === name);
  return difficulty && { kind: 'endless', difficulty, seed };
}
