import type { Edit } from '../../station/edit.ts';
import { GROUNDS } from '../../station/terrain.ts';
import { pack, unpack } from '../../ui/share-link.ts';
import { HANDLING } from '../../view/motion/speed.ts';
import type { History } from '../history.ts';
import type { Bench } from './bench.ts';
import { PAINTS, parseShared, SETUP_VERSION, type Shared } from './setup.ts';

const KEY = 'lab';

function fragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** The page's address, with the set-up and whatever has been painted. */
export async function linkTo(
  { host: { grid, station }, setup }: Bench,
  history: History,
  tab: Shared['tab'],
): Promise<string> {
  const { map } = setup;
  if (map === 'failure') throw new Error('A failure report is shared as its file, not as a link.');
  const { smoothing, radius, cruise, acceleration, turnRate } = HANDLING;
  const { tiles, costs } = history.toOriginal;
  const shared: Shared = {
    version: SETUP_VERSION,
    tab,
    cells: grid.size,
    setup: { ...setup, map },
    handling: { smoothing, radius, cruise, acceleration, turnRate },
    tiles: [...tiles].flatMap(([cell, original]): Shared['tiles'] => {
      const { terrain, cost } = station.tile(cell);
      const paint = PAINTS.find((each) => each === terrain);
      const isUndone = terrain === original.terrain && cost === original.cost;
      return paint && !isUndone ? [[cell, paint, cost ?? null]] : [];
    }),
    costs: GROUNDS.filter((kind) => costs.has(kind)).map((kind) => [
      kind,
      station.terrainCost(kind),
    ]),
  };
  const values = fragment();
  values.set(KEY, await pack(JSON.stringify(shared)));
  return new URL(`#${values.toString()}`, location.href).href;
}

/** Puts the address's set-up on the bench, whole or not at all, and gives its tab. */
export async function applyLink(
  bench: Bench,
  history: History,
): Promise<Shared['tab'] | undefined> {
  const shared = await takeLink(bench.host.grid.size);
  if (!shared || bench.host.closing.aborted) return undefined;
  if (!history.commit(editIn(shared))) throw new Error('Its walls would shut someone in.');
  Object.assign(bench.setup, { via: undefined, step: undefined }, shared.setup);
  Object.assign(HANDLING, shared.handling);
  bench.inspected = undefined;
  return shared.tab;
}

/** Takes the set-up out of the address, so that Restart does not apply it again. */
async function takeLink(cells: number): Promise<Shared | undefined> {
  const values = fragment();
  const packed = values.get(KEY);
  if (packed === null) return undefined;
  values.delete(KEY);
  const address = new URL(location.href);
  address.hash = values.toString();
  window.history.replaceState(null, '', address);
  return parseShared(await unpack(packed), cells);
}

function editIn({ tiles, costs }: Shared): Edit {
  return {
    tiles: new Map(
      tiles.map(([cell, terrain, cost]) => [cell, { terrain, cost: cost ?? undefined }]),
    ),
    costs: new Map(costs),
  };
}
