import type { MapFile } from '../../formats/maps/map-file.ts';
import { mapKindOf, readMap } from '../../formats/maps/read-map.ts';
import { textOf } from '../../formats/parse-format.ts';
import { parseUnchecked, type Level } from '../../station/level-format.ts';
import { levelOfMovingAiMap, type MapLevel } from '../../station/map-level.ts';
import { Station } from '../../station/station.ts';

const MAX_MEGABYTES = 8;
const MAX_FILES = 64;

/** What a file turned out to be: the game's own level, a map that is ready, or one that may need its walls picked. */
export type OpenedFile =
  | { readonly kind: 'level'; readonly level: Level }
  | ({ readonly kind: 'ready' } & MapLevel)
  | {
      readonly kind: 'map';
      readonly map: MapFile;
      readonly title: string;
      readonly files: readonly File[];
    };

/**
 * Thrown for a level whose fields are valid but whose maps have errors. The editor can still open
 * it.
 */
export class FixableLevelError extends Error {
  constructor(
    readonly level: Level,
    error: Error,
  ) {
    super(error.message);
  }
}

/** The file to open, of several that came together. The others may be its tilesets and their images. */
export function mainFileOf(files: readonly File[]): File {
  const rank = ({ name }: File): number =>
    [/\.(png|jpe?g|gif|webp)$/i, /\.(tsx|tsj)$/i, /\.json$/i, /./].findIndex((pattern) =>
      pattern.test(name),
    );
  return files.reduce((best, file) => (rank(file) > rank(best) ? file : best));
}

/**
 * Reads a level or a map. An error names the place and the cause. `waiting` holds the files of a map
 * that lacks a tileset, which is read again if these files are tilesets.
 */
export async function readLevelFiles(
  files: readonly File[],
  waiting: readonly File[] = [],
): Promise<OpenedFile> {
  if (files.length > MAX_FILES) throw new Error(`Open at most ${MAX_FILES} files together`);
  const file = mainFileOf(files);
  const others = files.filter((each) => each !== file);
  const text = await textOf(file, MAX_MEGABYTES);
  const kind = mapKindOf(file.name, text);
  const title = file.name.replace(/\.\w+$/, '');
  if (kind === 'level') return { kind, level: readLevel(text) };
  if (kind === 'moving-ai') return { kind: 'ready', ...levelOfMovingAiMap(text, title) };
  // A map and a tileset can both be .json, so the tileset may have been taken first.
  if (kind === 'tileset' && others.some(({ name }) => /\.json$/i.test(name))) {
    return readLevelFiles(
      [...others, new File([text], file.name.replace(/json$/i, 'tsj'))],
      waiting,
    );
  }
  if (kind === 'tileset' && waiting.length > 0) return readLevelFiles([...waiting, ...files]);
  const map = await readMap(kind, text, async (source) => {
    const tileset = others.find(({ name }) => tilesetKey(name) === tilesetKey(source));
    return tileset && textOf(tileset, MAX_MEGABYTES);
  });
  return { kind: 'map', map, title, files };
}

/** A dropped file has no folder, and Tiled saves the same tileset under any of these extensions. */
function tilesetKey(path: string): string {
  return path
    .replace(/^.*[/\\]/, '')
    .replace(/\.(tsx|tsj|json)$/i, '')
    .toLowerCase();
}

export function readLevel(text: string): Level {
  const level = parseUnchecked(text);
  return new Station(level, (error) => {
    throw new FixableLevelError(level, error);
  }).level;
}
