import type { Sketch } from '../paint/sketch.ts';
import type { Listing } from '../search/runner.ts';

/** A tab that is about the bench's query. */
export interface Study {
  /** The route to list step by step. */
  readonly route: Listing | undefined;
  /** Called on every frame while the tab is open. Gives something new when its picture has changed. */
  update(seconds: number): unknown;
  paint(sketch: Sketch): void;
}
