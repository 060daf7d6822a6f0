import type { Point } from '../../../pathfinding/index.ts';
import { moved, STEPS, turned } from './geometry.ts';
import type { DeckBuilder } from './deck-builder.ts';
import type { DeckSkeleton } from './deck-skeleton.ts';

const MIN_LENGTH_TILES = 2;
/** How far a tube may graze a slanting corridor before it joins it. */
const MAX_GRAZE_TILES = 1;

/** Lays tube wherever a lane crosses open space from one floor to the next. */
export function layTubes(deck: DeckBuilder, { tubeLines }: DeckSkeleton, centre: Point): void {
  const lines = [
    ...tubeLines.rows.map((row) => [{ x: 0, y: centre.y + row }, STEPS[0]]),
    ...tubeLines.columns.map((column) => [{ x: centre.x + column, y: 0 }, STEPS[1]]),
  ];
  // Every span is found before any is painted, so that no tube ends on another tube in open space.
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
      if (
        span &&
        span.length >= MIN_LENGTH_TILES &&
        span.slice(MAX_GRAZE_TILES, -MAX_GRAZE_TILES).every(isClear)
      )
        spans.push(span);
      span = [];
    }
  }
  return spans;
}
