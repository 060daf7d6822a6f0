import type { Settings } from '../../ui/settings.ts';
import type { LevelRuns } from './level-runs.ts';

/** What a level in play needs from the game round it. */
export interface PuzzleHost {
  /** Over the level's name, as in "Chapter 2 · 09". */
  readonly eyebrow: string;
  readonly runs: LevelRuns;
  /** Read afresh on every use. */
  settings(): Settings;
  /** As soon as the astronaut boards. `used` is in ticks. An edited run earns no medal. */
  won(result: { readonly used: number; readonly edited: boolean }): void;
  /** Once the pod has been seen off, and no menu is in the way. */
  showResult(playAgain: () => void): HTMLDialogElement;
}
