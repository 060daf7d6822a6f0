/** How many times faster than normal each pace plays a move. */
export const PACES = { normal: 1, brisk: 2, instant: Infinity } as const;

export const MAX_VOLUME = 100;

export interface Settings {
  readonly pace: keyof typeof PACES;
  /** Whether to hatch the floor that the air cannot reach. */
  readonly showReach: boolean;
  /** Volumes, from 0 to `MAX_VOLUME`. Muting leaves them as they are. */
  readonly music: number;
  readonly effects: number;
  readonly muted: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  pace: 'normal',
  showReach: true,
  music: 70,
  effects: 80,
  muted: false,
};
