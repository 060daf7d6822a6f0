import type { Random } from '../../../random.ts';
import { CENTRE, polar, FULL_TURN } from '../geometry.ts';
import type { DeckSkeleton } from '../deck-skeleton.ts';

/** Adds the hub, and a tube line on each side of one of its axes. */
export function addHub(skeleton: DeckSkeleton, axis: 'rows' | 'columns'): void {
  const half = Math.round(skeleton.roomSize * 0.85);
  skeleton.addHall(CENTRE, half);
  const offset = Math.max(3, half >> 1);
  skeleton.tubeLines[axis].push(-offset, offset);
}

/** Adds pairs of tube lines, at these fractions of the skeleton's reach from the middle. */
export function addTubeLines(
  skeleton: DeckSkeleton,
  shares: readonly number[],
  random: Random,
): void {
  for (const share of shares) {
    const offset = Math.round(skeleton.reach * share);
    for (const tubeLines of random
      .shuffled(Object.values(skeleton.tubeLines))
      .slice(random.between(0, 1))) {
      tubeLines.push(-offset, offset);
    }
  }
}

/**
 * Adds a solar wing on a bearing. Its booms lie square to the bearing or, on a diagonal, along the
 * deck's edges.
 */
export function addSolarWing(
  skeleton: DeckSkeleton,
  bearing: number,
  length: number,
  span: number,
): void {
  // On the smallest decks there is room for panels only on the inner side of a boom.
  const out = skeleton.reach + 1 - (skeleton.reach < 20 ? 0 : Math.round(span));
  const isDiagonal = bearing % (FULL_TURN / 4) !== 0;
  const joint = polar(bearing, isDiagonal ? out * Math.SQRT2 : out);
  const swing = isDiagonal ? (FULL_TURN * 3) / 8 : FULL_TURN / 4;
  const tips = [swing, -swing].map((turn) => polar(bearing + turn, length, joint));
  skeleton.wings.push({ joint, tips, span: Math.round(span) });
}
