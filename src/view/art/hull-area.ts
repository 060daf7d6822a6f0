import type { DrawableMap } from '../../station/drawable-map.ts';
import { VACUUM } from './ground/chunk-tiles.ts';
import type { TileArea } from './tile-area.ts';

export type TerrainMap = Pick<DrawableMap, 'width' | 'height' | 'terrainAt'>;

/** The least rectangle that holds all but the solar arrays and trusses. A map of only those has none. */
export function hullAreaOf(map: TerrainMap): TileArea | undefined {
  const columns = Array.from({ length: map.width }, (_, x) => x);
  const rows = Array.from({ length: map.height }, (_, y) => y);
  const isHull = (x: number, y: number): boolean => !VACUUM.includes(map.terrainAt(x, y));
  const rowHasHull = (y: number): boolean => columns.some((x) => isHull(x, y));
  const columnHasHull = (x: number): boolean => rows.some((y) => isHull(x, y));
  const top = rows.findIndex(rowHasHull);
  if (top < 0) return undefined;
  return {
    left: columns.findIndex(columnHasHull),
    top,
    right: columns.findLastIndex(columnHasHull) + 1,
    bottom: rows.findLastIndex(rowHasHull) + 1,
  };
}
