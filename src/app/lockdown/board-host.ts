import type { Layout } from '../../sim/lockdown/layout.ts';
import type { Settings } from '../../ui/settings.ts';

/** A launch that won. */
export interface BoardWin {
  /** In ticks. */
  readonly lead: number;
  readonly layout: Layout;
  /** Whether a hint had been taken on this board by then. */
  readonly hinted: boolean;
}

/** What a player has done on one board. */
export interface BoardProgress {
  /** The pieces as they were last left. */
  readonly layout: Layout;
  readonly hinted: boolean;
  readonly best: BoardWin | undefined;
}

/** What a Lockdown board in play needs from the game round it. */
export interface BoardHost {
  /** Over the board's name, as in "Lockdown · 3 of 12". */
  readonly eyebrow: string;
  /** Read afresh on every use. */
  settings(): Settings;
  /** Read afresh on every use, since an import or another tab may bring a better result. */
  progress(): BoardProgress;
  /** After every change to the pieces, and after a hint. */
  keep(layout: Layout, hinted: boolean): void;
  /** As a winning launch begins. It is not called once the Nav console has edited the board. */
  won(win: BoardWin): void;
  /** Once the race is over and no menu is in the way. `bestLead` is undefined if the solver gave up. */
  showResult(win: BoardWin, bestLead: number | undefined, isEdited: boolean): HTMLDialogElement;
}
