import type { Turn } from '../../sim/simulation.ts';
import type { Settings } from '../../ui/settings.ts';

/** What a level in play needs from the game round it. */
export interface PlayHost {
  /** Over the level's name, as in "Chapter 2 · 09". */
  readonly eyebrow: string;
  /** The moves to take up from. */
  readonly resume: readonly Turn[];
  /** Read afresh on every use. */
  settings(): Settings;
  /** After every move and undo of a run that is not edited. A win leaves no moves to keep. */
  keep(turns: readonly Turn[]): void;
  /** As soon as the astronaut boards. `used` is in ticks. An edited run earns no medal. */
  won(result: { readonly used: number; readonly edited: boolean }): void;
  /** Once the pod has been seen off. */
  launched(): void;
  /** Asks for the level to be opened again, with no moves and no edits. */
  restart(): void;
}
