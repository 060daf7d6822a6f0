import { kindOfText, MOVING_AI_MAP, TILED_MAP, TILED_TILESET, wrongKind } from '../file-kind.ts';
import { FormatError } from '../format-error.ts';
import type { MapFile } from './map-file.ts';
import { readTextGrid } from './text-grid.ts';
import { readTiledMap, type TilesetLoader } from './tiled-map.ts';

export type MapKind = 'level' | 'moving-ai' | 'tiled' | 'tileset' | 'text-grid';

/** Which reader a file is for. Its text decides, and its name only where the text could be anything. */
export function mapKindOf(name: string, text: string): MapKind {
  const kind = kindOfText(text);
  if (kind === TILED_TILESET) return 'tileset';
  if (kind === TILED_MAP || /\.tm[xj]$/i.test(name)) return 'tiled';
  if (kind === MOVING_AI_MAP) return 'moving-ai';
  if (text.trimStart().startsWith('{') || /\.json$/i.test(name)) return 'level';
  return /\.map$/i.test(name) ? 'moving-ai' : 'text-grid';
}

/** Reads a map whose walls the user may have to pick. */
export async function readMap(
  kind: 'tiled' | 'tileset' | 'text-grid',
  text: string,
  loadTileset: TilesetLoader,
): Promise<MapFile> {
  if (kind === 'tileset') throw new Error('It is a Tiled tileset. Open the map that uses it');
  if (kind === 'tiled') return readTiledMap(text, loadTileset);
  const otherKind = kindOfText(text);
  if (otherKind) throw new FormatError('Line 1', wrongKind('a map that can be opened', otherKind));
  return readTextGrid(text);
}
