import { Random } from './random.ts';

/**
 * A station's surroundings. The theme sets the backdrop and the hull's colours, and affects no
 * rule.
 */
export const THEMES = ['home', 'giant', 'eclipse'] as const;

export type Theme = (typeof THEMES)[number];

/** For a level that names none. */
export const DEFAULT_THEME: Theme = 'home';

/**
 * A generated station's theme. It uses its own random generator, so choosing it does not affect the
 * layout.
 */
export function themeFor(seed: string): Theme {
  return new Random(`theme ${seed}`).pick(THEMES);
}
