import { parseLevel, type Level } from '../../station/level.ts';

/** One of the levels that come with the game. */
export async function fetchLevel(id: string, signal?: AbortSignal): Promise<Level> {
  const response = await fetch(`levels/${id}.json`, { signal });
  if (!response.ok) throw new Error(`levels/${id}.json gave status ${response.status}`);
  return parseLevel(await response.text());
}
