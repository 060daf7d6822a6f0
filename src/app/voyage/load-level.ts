import type { Level } from '../../station/level.ts';
import type { Destination } from '../../ui/menus/destination.ts';
import { fetchLevel } from '../../ui/menus/fetch-level.ts';
import { inBackground } from '../background.ts';

export async function loadLevel({ id, signal }: Destination, abort: AbortSignal): Promise<Level> {
  return signal ? inBackground('signal', signal, abort) : fetchLevel(id, abort);
}
