import type { Settings } from '../../ui/settings.ts';
import type { LevelRuns } from './level-runs.ts';

/** What a level in play needs from the rest of the game. */
export interface PuzzleHost {
  /** The small heading above the level's name, such as "Chapter 2 · 09". */
  readonly eyebrow: string;
  readonly runs: LevelRuns;
  /** Whether the station is hidden until the first move. */
  readonly opensInDark: boolean;
  /** Par gives a plan away, so it waits for the first win. */
  showsPar(): boolean;
  /** A method, because the settings can change during a level. */
  settings(): Settings;
  /** Called as soon as the astronaut boards. `used` is in ticks. An edited run earns no medal. */
  won(result: { readonly used: number; readonly edited: boolean }): void;
  /** Called once the pod's launch has played and no menu is open. */
  showResult(playAgain: () => void): HTMLDialogElement;
}
