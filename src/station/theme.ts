import { Random } from './random.ts';

/** Where a station hangs. It decides the backdrop and the colours of the hull, and no rule. */
export const THEMES = ['home', 'giant', 'eclipse'] as const;

export type Theme = (typeof THEMES)[number];

/** For a level that names none. */
export const DEFAULT_THEME: Theme = 'home';

/** A generated station's theme. It has a stream of its own, so it alters no layout. */
export function themeFor(seed: string): Theme {
  return new Random(`theme ${seed}`).pick(THEMES);
}
