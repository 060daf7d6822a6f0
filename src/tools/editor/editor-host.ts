import type { Level } from '../../station/level-format.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import type { Stage } from '../../view/shared/stage.ts';
import type { Review } from './draft/solver-review.ts';

/** What the level editor needs from the game round it. */
export interface EditorHost {
  readonly stage: Stage;
  readonly hud: Hud;
  /** Aborted when the editor is left. */
  readonly closing: AbortSignal;
  review(level: Level, signal: AbortSignal): Promise<Review>;
  /** Only a sound level is played. */
  play(level: Level): void;
  /** Offers a new level, a file and the other drafts. */
  showDrafts(): void;
}
