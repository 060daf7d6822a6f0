import type { Point } from '../../../pathfinding/index.ts';
import { moved, STEPS, turned } from './geometry.ts';
import type { DeckBuilder } from './deck-builder.ts';
import type { DeckSkeleton } from './deck-skeleton.ts';

const SHORTEST = 2;
/** How far a tube may graze a slanting corridor before it joins it. */
const GRAZE = 1;

/** Lays tube wherever a lane crosses open space from one floor to the next. */
export function layTubes(deck: DeckBuilder, { lanes }: DeckSkeleton, centre: Point): void {
  const lines = [
    ...lanes.rows.map((row) => [{ x: 0, y: centre.y + row }, STEPS[0]]),
    ...lanes.columns.map((column) => [{ x: centre.x + column, y: 0 }, STEPS[1]]),
  ];
  // All are surveyed first, so that no tube ends on another in the middle of nowhere.
  const spans = lines.flatMap(([from, step]) => spansOf(deck, from, step));
  for (const tile of spans.flat()) deck.paint(tile, 'tube');
}

function spansOf(deck: DeckBuilder, from: Point, step: Point): Point[][] {
  const side = turned(step);
  const isClear = (tile: Point): boolean =>
    !deck.isFloor(moved(tile, side)) && !deck.isFloor(moved(tile, side, -1));
  const spans: Point[][] = [];
  let span: Point[] | undefined;
  for (let along = 0; along < deck.size; along++) {
    const tile = moved(from, step, along);
    if (!deck.isFloor(tile)) span?.push(tile);
    else {
      if (span && span.length >= SHORTEST && span.slice(GRAZE, -GRAZE).every(isClear))
        spans.push(span);
      span = [];
    }
  }
  return spans;
}
