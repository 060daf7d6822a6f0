import type { Random } from '../../../random.ts';
import { CENTRE, polar, TURN } from '../geometry.ts';
import type { DeckSkeleton } from '../deck-skeleton.ts';

/** The hub, and an express line on each side of one of its axes. */
export function core(frame: DeckSkeleton, axis: 'rows' | 'columns'): void {
  const half = Math.round(frame.unit * 0.85);
  frame.hall(CENTRE, half);
  const offset = Math.max(3, half >> 1);
  frame.lanes[axis].push(-offset, offset);
}

/** Tube lines in pairs, at these shares of the reach. */
export function crossLanes(frame: DeckSkeleton, shares: readonly number[], random: Random): void {
  for (const share of shares) {
    const offset = Math.round(frame.reach * share);
    for (const lanes of random.shuffled(Object.values(frame.lanes)).slice(random.between(0, 1))) {
      lanes.push(-offset, offset);
    }
  }
}

/** Out along a bearing and then both ways across it, or on a diagonal, back along the deck's edges. */
export function wingOn(frame: DeckSkeleton, bearing: number, length: number, span: number): void {
  // On the smallest decks there is room for panels only on the inner side of a boom.
  const out = frame.reach + 1 - (frame.reach < 20 ? 0 : Math.round(span));
  const isDiagonal = bearing % (TURN / 4) !== 0;
  const knuckle = polar(bearing, isDiagonal ? out * Math.SQRT2 : out);
  const swing = isDiagonal ? (TURN * 3) / 8 : TURN / 4;
  const tips = [swing, -swing].map((turn) => polar(bearing + turn, length, knuckle));
  frame.wings.push({ knuckle, tips, span: Math.round(span) });
}
