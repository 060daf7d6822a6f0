import { connectWorker } from '../../navigation/connect-worker.ts';
import { NavigationService } from '../../navigation/navigation-service.ts';
import { crewCapacity } from '../../sim/roam/crew-behaviour.ts';
import { World } from '../../sim/roam/world.ts';
import { RoamStation } from '../../station/roam-station.ts';
import type { RoamOptions } from '../../ui/roam/roam-options.ts';
import { LoadingProgress } from '../../ui/roam/loading-progress.ts';
import { runInWorker } from '../worker-job.ts';

/** The share of the progress bar that the generator fills. */
const GENERATOR_PROGRESS_SHARE = 0.6;

/** A station that cannot hold the crew asked for. */
export class TooManyCrewError extends Error {
  constructor(
    crew: number,
    readonly capacity: number,
  ) {
    super(`This station has room for ${capacity} crew, not ${crew}. Take fewer, or a larger size.`);
  }
}

/** Builds a station and starts its navigation service, which lasts until `signal` aborts. */
export async function createWorld(
  { seed, size, crew }: RoamOptions,
  signal: AbortSignal,
  onBroken: (reason: string) => void,
): Promise<{ world: World; service: NavigationService }> {
  const progress = new LoadingProgress();
  signal.addEventListener('abort', () => progress.remove());
  /** Shows a step's progress, and yields so that the browser can paint it. */
  const announce = async (words: string, share: number): Promise<void> => {
    progress.show(words, share);
    await new Promise((resolve) => setTimeout(resolve, 20));
    signal.throwIfAborted();
  };
  try {
    const building = (share: number): void =>
      progress.show('Building the station…', GENERATOR_PROGRESS_SHARE * share);
    building(0);
    const plan = await runInWorker('roamStation', { seed, size }, signal, building);
    await announce('Laying the decks…', GENERATOR_PROGRESS_SHARE);
    const station = new RoamStation(plan);
    await announce('Waking the crew…', 0.7);
    const capacity = crewCapacity(station);
    if (crew !== undefined && crew > capacity) throw new TooManyCrewError(crew, capacity);
    const world = new World(station, seed, crew ?? Math.min(capacity, size));
    await announce('Charting the routes…', 0.8);
    const service = new NavigationService(() => station.navMap, connectWorker, onBroken);
    signal.addEventListener('abort', () => service.close());
    await service.ready;
    return { world, service };
  } finally {
    progress.remove();
  }
}
