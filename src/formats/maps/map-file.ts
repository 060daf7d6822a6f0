import { Grid } from '../../pathfinding/index.ts';

/** The most columns and rows of a Tiled map, a sheet or a text grid. */
export const MAX_MAP_SIDE = 1024;

/** Something that the user can name as a wall: a layer, a tile or a value. */
export interface WallChoice {
  readonly kind: 'layer' | 'tile' | 'value';
  /** As it is written after `--walls`. */
  readonly name: string;
  /** How many cells it covers. */
  readonly count: number;
}

/** A cost or a wall on one side of a cell, as `Grid.setEdge` takes it. */
export type Edge = readonly [from: number, to: number, extra: number];

export interface Ground {
  /** Row by row. Infinity is a wall. */
  readonly costs: Float64Array;
  readonly edges: readonly Edge[];
  /** A sentence on each thing in the file that is not in the costs or the edges. */
  readonly notes: readonly string[];
}

/** A map that was made in another program. Its walls may still have to be picked. */
export interface MapFile {
  readonly width: number;
  readonly height: number;
  /** Why the user must pick the walls. Undefined if the file marks them. */
  readonly question: string | undefined;
  readonly lacksTileset: boolean;
  readonly choices: readonly WallChoice[];
  /** The tile or the value that shows on a cell. */
  choiceAt(cell: number): WallChoice;
  /** The map with these as walls, besides any that the file marks. */
  groundWith(walls: ReadonlySet<WallChoice>): Ground;
}

export function checkSize(width: number, height: number): void {
  if (width > MAX_MAP_SIDE || height > MAX_MAP_SIDE) {
    throw new Error(
      `The map is ${width} × ${height} tiles, over the limit of ${MAX_MAP_SIDE} × ${MAX_MAP_SIDE}`,
    );
  }
}

export function gridOf({ width, height }: MapFile, { costs, edges }: Ground): Grid {
  const grid = new Grid({ width, height, costs });
  for (const edge of edges) grid.setEdge(...edge);
  return grid;
}
