import type { RequestSpace } from './request-space.ts';
import type { SlicedSearch, Sliced } from './sliced-search.ts';

/** A cell is costly if the layers add this many ticks to it. */
const COSTLY_TICKS = 4;
/** A stretch reaches this many cells past the dear ones, to take in the turnings that avoid them. */
const MARGIN = 24;
/** Where everything is dear, this keeps a stretch from growing into the whole trip. */
const MAX_SECTION_CELLS = 160;

/**
 * The hierarchy knows nothing of the layers, so each stretch of its route that they make dear is
 * searched again with them. Undefined if an edit has meanwhile cut the route.
 */
export function* avoidCostlySections(
  route: readonly number[],
  space: RequestSpace,
  searcher: SlicedSearch,
): Sliced<number[] | undefined> {
  const isCostly = (index: number): boolean => space.surcharge(route[index]) >= COSTLY_TICKS;
  const last = route.length - 1;
  const pieces: number[][] = [];
  let done = 0;
  for (let dear = 1; dear <= last; dear++) {
    if (!isCostly(dear)) continue;
    const from = Math.max(done, dear - MARGIN);
    let to = dear;
    for (let cheapInARow = 0; to < last && cheapInARow < MARGIN && to - from < MAX_SECTION_CELLS;) {
      cheapInARow = isCostly(++to) ? 0 : cheapInARow + 1;
    }
    yield;
    const detour = yield* searcher.toward(space, route[from], route[to]);
    if (!detour) return undefined;
    pieces.push(route.slice(done, from), detour.slice(0, -1));
    dear = done = to;
  }
  return done === 0 ? [...route] : withoutLoops([...pieces, route.slice(done)].flat());
}

/** A detour may begin by going back the way that the route came. */
function withoutLoops(route: readonly number[]): number[] {
  const lastVisit = new Map(route.map((cell, index) => [cell, index]));
  const direct: number[] = [];
  for (let i = 0; i < route.length; i = lastVisit.get(route[i])! + 1) direct.push(route[i]);
  return direct;
}
