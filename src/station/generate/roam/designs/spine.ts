import type { Point } from '../../../../pathfinding/index.ts';
import type { Random } from '../../../random.ts';
import { CENTRE, FULL_TURN } from '../geometry.ts';
import { bearingsOf, type DeckSkeleton } from '../deck-skeleton.ts';
import { addHub, addSolarWing } from './shared-parts.ts';

/** Each gives an arm's relative length from its place along the central corridor, from -1 to 1. */
const OUTLINES: readonly ((along: number) => number)[] = [
  (along) => 1 - 0.65 * Math.abs(along),
  (along) => 0.45 + 0.55 * Math.abs(along),
  (along) => 0.65 + 0.35 * along,
  (along) => 0.65 - 0.35 * along,
];

/** A long central corridor with arms across it, which are joined by outer corridors and tubes. */
export function spineDesign(skeleton: DeckSkeleton, random: Random): void {
  const { reach, roomSize } = skeleton;
  const isUpright = random.oneIn(3);
  const at = (along: number, across: number): Point => {
    const [x, y] = [Math.round(along), Math.round(across)];
    return isUpright ? { x: y, y: x } : { x, y };
  };
  const pairs = reach < 90 ? 1 : reach < 200 ? 2 : random.between(2, 3);
  const pitch = (reach * 0.72 - roomSize) / pairs;
  const outline = random.pick(OUTLINES);
  const lengthOf = (arm: number): number =>
    Math.round((reach * 0.95 - roomSize) * outline(arm / pairs));
  addHub(skeleton, isUpright ? 'rows' : 'columns');
  for (let arm = -pairs; arm <= pairs; arm++) {
    const [along, length] = [arm * pitch, lengthOf(arm)];
    if (arm) skeleton.addHall(at(along, 0), roomSize * 0.7);
    if (arm < pairs)
      skeleton.addCorridor(
        { family: 'keel', width: 3, roomWeight: 3 },
        at(along + (arm < 0 ? pitch : 0), 0),
        at(along + (arm < 0 ? 0 : pitch), 0),
      );
    for (const side of [1, -1]) {
      skeleton.addCorridor(
        { family: `arm ${Math.abs(arm)}`, width: 3, roomWeight: 2 },
        at(along, 0),
        at(along, side * length),
      );
      skeleton.addHall(at(along, side * length), roomSize * 0.6);
      if (arm === pairs) continue;
      // The outer corridor leaves the tip of the shorter arm, and bends towards the tip of the
      // longer.
      const [low, high] = length < lengthOf(arm + 1) ? [arm, arm + 1] : [arm + 1, arm];
      const rise = Math.min(pitch * 0.6, lengthOf(high) - lengthOf(low));
      skeleton.addCorridor(
        { family: 'gallery', width: 2, roomWeight: 1 },
        at(low * pitch, side * lengthOf(low)),
        at(high * pitch + (low - high) * rise, side * lengthOf(low)),
        at(high * pitch, side * (lengthOf(low) + rise)),
      );
    }
  }
  if (reach > 120)
    skeleton.addRing(
      { family: 'collar', width: 2, roomWeight: 2 },
      CENTRE,
      pitch * 0.5,
      bearingsOf(4, 0),
      random.pick([1, 6]),
    );
  for (const share of reach < 60 ? [] : reach < 150 ? [0.2] : [0.22, 0.5]) {
    const offset = Math.round(reach * share);
    skeleton.tubeLines[isUpright ? 'columns' : 'rows'].push(-offset, offset);
  }
  for (const bearing of bearingsOf(2, isUpright ? FULL_TURN / 4 : 0)) {
    addSolarWing(skeleton, bearing, reach * random.pick([0.55, 0.9]), 1 + reach * 0.09);
  }
}
