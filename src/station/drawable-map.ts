import type { Debris } from './debris.ts';
import type { Fixture } from './fixture.ts';
import type { Room } from './room.ts';
import type { Terrain } from './terrain.ts';
import type { Theme } from './theme.ts';
import type { Wiring } from './power-wiring.ts';

/** A station as a painter reads it: one map, with each deck below the last. */
export interface DrawableMap {
  readonly width: number;
  readonly height: number;
  readonly theme: Theme;
  readonly rooms: readonly Room[];
  readonly fixtures: readonly Fixture[];
  readonly debris: readonly Debris[];
  readonly wiring: Pick<Wiring, 'isDark'>;
  /** The cell on which the astronaut wakes. */
  readonly start: number;
  /** Open space outside the map. */
  terrainAt(x: number, y: number): Terrain;
  /** The cost that the Nav console gave this one tile, if it has its own. */
  paintedCostAt(x: number, y: number): number | undefined;
}
