import type { Level } from '../../station/level-format.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import type { Stage } from '../../view/shared/stage.ts';
import type { Review } from './draft/review.ts';

/** What the level editor needs from the game round it. */
export interface EditorHost {
  readonly stage: Stage;
  readonly hud: Hud;
  /** Aborted when the editor is left. */
  readonly closing: AbortSignal;
  review(level: Level, signal: AbortSignal): Promise<Review>;
  /** Starts a playtest. The editor calls this only for a level without errors. */
  play(level: Level): void;
  /** Offers a new level, a file and the other drafts. */
  showDrafts(): void;
}
