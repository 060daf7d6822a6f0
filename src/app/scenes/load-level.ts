import type { Level } from '../../station/level-format.ts';
import type { ListedLevel } from '../../ui/menus/level-list.ts';
import { fetchLevel } from '../../ui/menus/fetch-level.ts';
import { runInWorker } from '../worker-job.ts';

export async function loadLevel({ id, signal }: ListedLevel, abort: AbortSignal): Promise<Level> {
  return signal ? runInWorker('signal', signal, abort) : fetchLevel(id, abort);
}
