import { parseLevel, type Level } from '../../station/level.ts';
import type { Destination } from '../../ui/menus/destination.ts';
import { inBackground } from '../background.ts';

export async function loadLevel({ id, signal }: Destination, abort: AbortSignal): Promise<Level> {
  if (signal) return inBackground('signal', signal, abort);
  const response = await fetch(`levels/${id}.json`, { signal: abort });
  if (!response.ok) throw new Error(`levels/${id}.json gave status ${response.status}`);
  return parseLevel(await response.text());
}
