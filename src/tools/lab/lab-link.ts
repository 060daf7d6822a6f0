import { chain, type Edit } from '../../station/map-edit.ts';
import { GROUNDS } from '../../station/terrain.ts';
import { pack, unpack } from '../../ui/share-link.ts';
import { HANDLING } from '../../view/shared/motion/speed-profile.ts';
import type { OverlayLayers } from '../console/costs-and-search-overlay.ts';
import type { LabState } from './lab-state.ts';
import { FOUR_NODES } from './maps/edited-graph.ts';
import { snapshotOf } from './maps/roam-snapshot.ts';
import { PAINTS, parseShared, SETUP_VERSION, type LabLink } from './lab-setup.ts';

const KEY = 'lab';

/** What the Paint tab shows. */
export interface PaintView {
  target: number | undefined;
  readonly marks: OverlayLayers;
}

function fragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** Collects everything that the console's queries and answers depend on, for a link. */
export function captureLabLink(labState: LabState, paint: PaintView, tab: LabLink['tab']): LabLink {
  labState.ensureQuery();
  const { host, history, setup, stationQuery } = labState;
  const { grid, station } = host;
  const { map } = setup;
  if (map === 'failure') throw new Error('A failure report is shared as its file, not as a link.');
  const { smoothing, radius, cruise, acceleration, turnRate } = HANDLING;
  const { tiles, costs } = history.toOriginal;
  const showsSnapshot = host.liveLayers && map === 'station' && isQueryTab(tab);
  return {
    version: SETUP_VERSION,
    tab,
    cells: grid.size,
    setup: { ...setup, map },
    handling: { smoothing, radius, cruise, acceleration, turnRate },
    tiles: [...tiles].flatMap(([cell, original]): LabLink['tiles'] => {
      const { terrain, cost } = station.tile(cell);
      const paint = PAINTS.find((each) => each === terrain);
      const isUndone = terrain === original.terrain && cost === original.cost;
      return paint && !isUndone ? [[cell, paint, cost ?? null]] : [];
    }),
    costs: GROUNDS.filter((kind) => costs.has(kind)).map((kind) => [
      kind,
      station.terrainCost(kind),
    ]),
    target: paint.target,
    marks: { ...paint.marks },
    stationQuery,
    graph: labState.graph === FOUR_NODES ? undefined : labState.graph,
    ...host.situation?.(),
    still: showsSnapshot ? snapshotOf(labState.labMap()) : undefined,
  };
}

/**
 * Applies a link completely, or throws and changes nothing. Undo brings back the reader's own
 * paint.
 */
export function applyLabLink(labState: LabState, paint: PaintView, shared: LabLink): void {
  const { host, history } = labState;
  const { setup, tab, target } = shared;
  const restore = (edit: Edit): Edit | undefined =>
    host.restore ? host.restore(edit, shared) : host.edit(edit);
  if (!history.commit(chain(history.toOriginal, editIn(shared)), restore))
    throw new Error('It puts a wall on something that the station needs.');
  labState.adopt(shared);
  Object.assign(HANDLING, shared.handling);
  Object.assign(paint.marks, shared.marks);
  paint.target = target ?? host.firstTarget();
  if (isQueryTab(tab) && setup.map === 'station') host.showCell?.(setup.start);
}

/** The page's address, with a set-up in its fragment. */
export async function linkTo(shared: LabLink): Promise<string> {
  const values = fragment();
  values.set(KEY, await pack(JSON.stringify(shared)));
  return new URL(`#${values.toString()}`, location.href).href;
}

/** Takes the set-up out of the address, so that Restart does not apply it again, and a bad one does not linger. */
export async function takeLink(cells: number): Promise<LabLink | undefined> {
  const values = fragment();
  const packed = values.get(KEY);
  if (packed === null) return undefined;
  values.delete(KEY);
  const address = new URL(location.href);
  address.hash = values.toString();
  history.replaceState(history.state, '', address);
  return parseShared(await unpack(packed), cells);
}

function isQueryTab(tab: LabLink['tab']): boolean {
  return tab === 'Search' || tab === 'Compare' || tab === 'Why';
}

function editIn({ tiles, costs }: LabLink): Edit {
  return {
    tiles: new Map(
      tiles.map(([cell, terrain, cost]) => [cell, { terrain, cost: cost ?? undefined }]),
    ),
    costs: new Map(costs),
  };
}
