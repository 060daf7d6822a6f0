import type { Point } from '../../../../pathfinding/index.ts';
import type { Random } from '../../../random.ts';
import { CENTRE, TURN } from '../geometry.ts';
import { bearingsOf, type DeckSkeleton } from '../deck-skeleton.ts';
import { core, wingOn } from './shared-parts.ts';

/** How long the arms are, by how far along the keel they stand, from -1 to 1. */
const OUTLINES: readonly ((along: number) => number)[] = [
  (along) => 1 - 0.65 * Math.abs(along),
  (along) => 0.45 + 0.55 * Math.abs(along),
  (along) => 0.65 + 0.35 * along,
  (along) => 0.65 - 0.35 * along,
];

/** A long spine with arms across it, tied to one another by galleries and tubes. */
export function spineDesign(frame: DeckSkeleton, random: Random): void {
  const { reach, unit } = frame;
  const isUpright = random.oneIn(3);
  const at = (along: number, across: number): Point => {
    const [x, y] = [Math.round(along), Math.round(across)];
    return isUpright ? { x: y, y: x } : { x, y };
  };
  const pairs = reach < 90 ? 1 : reach < 200 ? 2 : random.between(2, 3);
  const pitch = (reach * 0.72 - unit) / pairs;
  const outline = random.pick(OUTLINES);
  const lengthOf = (arm: number): number =>
    Math.round((reach * 0.95 - unit) * outline(arm / pairs));
  core(frame, isUpright ? 'rows' : 'columns');
  for (let arm = -pairs; arm <= pairs; arm++) {
    const [along, length] = [arm * pitch, lengthOf(arm)];
    if (arm) frame.hall(at(along, 0), unit * 0.7);
    if (arm < pairs)
      frame.way(
        { family: 'keel', width: 3, bulk: 3 },
        at(along + (arm < 0 ? pitch : 0), 0),
        at(along + (arm < 0 ? 0 : pitch), 0),
      );
    for (const side of [1, -1]) {
      frame.way(
        { family: `arm ${Math.abs(arm)}`, width: 3, bulk: 2 },
        at(along, 0),
        at(along, side * length),
      );
      frame.hall(at(along, side * length), unit * 0.6);
      if (arm === pairs) continue;
      // The gallery leaves the tip of the shorter arm, and bends to make for the tip of the longer.
      const [low, high] = length < lengthOf(arm + 1) ? [arm, arm + 1] : [arm + 1, arm];
      const rise = Math.min(pitch * 0.6, lengthOf(high) - lengthOf(low));
      frame.way(
        { family: 'gallery', width: 2, bulk: 1 },
        at(low * pitch, side * lengthOf(low)),
        at(high * pitch + (low - high) * rise, side * lengthOf(low)),
        at(high * pitch, side * (lengthOf(low) + rise)),
      );
    }
  }
  if (reach > 120)
    frame.ring(
      { family: 'collar', width: 2, bulk: 2 },
      CENTRE,
      pitch * 0.5,
      bearingsOf(4, 0),
      random.pick([1, 6]),
    );
  for (const share of reach < 60 ? [] : reach < 150 ? [0.2] : [0.22, 0.5]) {
    const offset = Math.round(reach * share);
    frame.lanes[isUpright ? 'columns' : 'rows'].push(-offset, offset);
  }
  for (const bearing of bearingsOf(2, isUpright ? TURN / 4 : 0)) {
    wingOn(frame, bearing, reach * random.pick([0.55, 0.9]), 1 + reach * 0.09);
  }
}
