import type { Room } from './room.ts';
import type { Terrain } from './terrain.ts';

/** One deck, as a painter reads it. */
export interface DeckPlan {
  readonly width: number;
  readonly height: number;
  readonly rooms: readonly Room[];
  /** Open space outside the map. */
  terrainAt(x: number, y: number): Terrain;
  /** The cost that the Nav console gave this one tile, if it has its own. */
  paintedCostAt(x: number, y: number): number | undefined;
}
