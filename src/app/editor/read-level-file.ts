import { textOf } from '../../formats/parse-format.ts';
import { parseUnchecked, type Level } from '../../station/level-format.ts';
import { parseMapAsLevel } from '../../station/moving-ai-level.ts';
import { Station } from '../../station/station.ts';

const MAX_MEGABYTES = 8;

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

/** Reads level JSON, or a Moving AI map by its extension. An error names the place and the cause. */
export async function readLevelFile(file: File): Promise<Level> {
  const text = await textOf(file, MAX_MEGABYTES);
  return isMapFile(file)
    ? parseMapAsLevel(text, file.name.slice(0, -'.map'.length))
    : readLevel(text);
}

export function isMapFile({ name }: File): boolean {
  return name.toLowerCase().endsWith('.map');
}

export function readLevel(text: string): Level {
  const level = parseUnchecked(text);
  return new Station(level, (error) => {
    throw new FixableLevelError(level, error);
  }).level;
}
