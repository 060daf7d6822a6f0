/** How many times faster than life each pace plays a move. */
export const PACES = { normal: 1, brisk: 2, instant: Infinity } as const;

export interface Settings {
  readonly pace: keyof typeof PACES;
  /** Whether to outline how far the air reaches. */
  readonly showReach: boolean;
}

export const DEFAULT_SETTINGS: Settings = { pace: 'normal', showReach: true };
