import type { Random } from '../../../random.ts';
import { CENTRE, polar, FULL_TURN } from '../geometry.ts';
import { bearingsOf, type DeckSkeleton } from '../deck-skeleton.ts';
import { addHub, addTubeLines, addSolarWing } from './shared-parts.ts';

/** Rings, round or faceted, one inside another, on spokes from the hub. */
export function wheelDesign(skeleton: DeckSkeleton, random: Random): void {
  const { reach, roomSize } = skeleton;
  const count = random.pick(reach < 70 ? [3, 4, 4] : reach < 150 ? [3, 4, 6] : [4, 6, 6, 8]);
  const spokes = bearingsOf(count, count === 3 ? random.pick([12, 36]) : random.pick([0, 12]));
  const cornerStep = random.pick([1, 1, count % 3 ? 6 : 8]);
  const hasSideWings = reach > 45 && random.oneIn(2);
  const rim = reach * (hasSideWings ? 0.76 : 0.9) - roomSize;
  const inner =
    reach < 70 ? [] : reach < 190 ? [0.48] : random.pick([[0.2, 0.62], [0.42], [0.16, 0.44, 0.72]]);
  const radii = [...inner, 1].map((share) => share * rim);
  addHub(skeleton, spokes[0] === 0 ? 'rows' : 'columns');
  radii.forEach((radius, i) => {
    const isRim = radius === rim;
    const style = {
      family: `ring ${i}`,
      width: reach > (isRim ? 70 : 150) ? 3 : 2,
      roomWeight: isRim ? 3 : random.between(2, 3),
    };
    skeleton.addRing(style, CENTRE, radius, spokes, cornerStep);
    const spoke = { family: `spoke ${i}`, width: 3, roomWeight: i ? random.between(0, 2) : 3 };
    for (const bearing of spokes) {
      skeleton.addCorridor(spoke, polar(bearing, radii[i - 1] ?? 0), polar(bearing, radius));
      skeleton.addHall(polar(bearing, radius), roomSize * (isRim ? 0.7 : 0.55));
    }
  });
  addTubeLines(skeleton, reach < 70 ? [] : reach < 190 ? [0.42] : [0.24, 0.5], random);
  if (hasSideWings) {
    const wingBearings = bearingsOf(random.pick([2, 4]), random.pick([0, FULL_TURN / 4]));
    for (const bearing of wingBearings)
      addSolarWing(skeleton, bearing, reach * (wingBearings.length > 2 ? 0.6 : 0.9), reach * 0.085);
  } else
    for (const bearing of bearingsOf(4, FULL_TURN / 8))
      addSolarWing(skeleton, bearing, reach * 0.4, 1 + reach * 0.07);
}
