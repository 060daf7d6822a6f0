import type { Random } from '../../../random.ts';
import { CENTRE, polar, TURN } from '../geometry.ts';
import { bearingsOf, type DeckSkeleton } from '../deck-skeleton.ts';
import { core, crossLanes, wingOn } from './shared-parts.ts';

/** Rings, round or faceted, one inside another, on spokes from the hub. */
export function wheel(frame: DeckSkeleton, random: Random): void {
  const { reach, unit } = frame;
  const count = random.pick(reach < 70 ? [3, 4, 4] : reach < 150 ? [3, 4, 6] : [4, 6, 6, 8]);
  const spokes = bearingsOf(count, count === 3 ? random.pick([12, 36]) : random.pick([0, 12]));
  const facet = random.pick([1, 1, count % 3 ? 6 : 8]);
  const hasSails = reach > 45 && random.oneIn(2);
  const rim = reach * (hasSails ? 0.76 : 0.9) - unit;
  const inner =
    reach < 70 ? [] : reach < 190 ? [0.48] : random.pick([[0.2, 0.62], [0.42], [0.16, 0.44, 0.72]]);
  const radii = [...inner, 1].map((share) => share * rim);
  core(frame, spokes[0] === 0 ? 'rows' : 'columns');
  radii.forEach((radius, i) => {
    const isRim = radius === rim;
    const ring = {
      family: `ring ${i}`,
      width: reach > (isRim ? 70 : 150) ? 3 : 2,
      bulk: isRim ? 3 : random.between(2, 3),
    };
    frame.ring(ring, CENTRE, radius, spokes, facet);
    const spoke = { family: `spoke ${i}`, width: 3, bulk: i ? random.between(0, 2) : 3 };
    for (const bearing of spokes) {
      frame.way(spoke, polar(bearing, radii[i - 1] ?? 0), polar(bearing, radius));
      frame.hall(polar(bearing, radius), unit * (isRim ? 0.7 : 0.55));
    }
  });
  crossLanes(frame, reach < 70 ? [] : reach < 190 ? [0.42] : [0.24, 0.5], random);
  if (hasSails) {
    const sails = bearingsOf(random.pick([2, 4]), random.pick([0, TURN / 4]));
    for (const bearing of sails)
      wingOn(frame, bearing, reach * (sails.length > 2 ? 0.6 : 0.9), reach * 0.085);
  } else
    for (const bearing of bearingsOf(4, TURN / 8))
      wingOn(frame, bearing, reach * 0.4, 1 + reach * 0.07);
}
