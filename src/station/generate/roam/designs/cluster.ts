import type { Random } from '../../../random.ts';
import { CENTRE, polar, TURN } from '../geometry.ts';
import { bearingsOf, type DeckSkeleton } from '../deck-skeleton.ts';
import { core, crossLanes, wingOn } from './shared-parts.ts';

/** `orbit` and `radius` are shares of the reach. `first` and `wings` are bearings. */
const FORMATIONS = [
  { count: 2, first: 6, orbit: 0.72, radius: 0.38, wings: [18, 42] },
  { count: 3, first: 36, orbit: 0.6, radius: 0.29, wings: [12, 30, 42] },
  { count: 4, first: 6, orbit: 0.86, radius: 0.28, wings: [0, 12, 24, 36] },
  { count: 4, first: 0, orbit: 0.66, radius: 0.24, wings: [6, 18, 30, 42] },
  { count: 6, first: 0, orbit: 0.72, radius: 0.19, wings: [6, 18, 30, 42] },
] as const;

/** Small wheels in orbit round the hub, each tied to it and to its neighbours. */
export function cluster(frame: DeckSkeleton, random: Random): void {
  const { reach, unit } = frame;
  const formation = random.pick(FORMATIONS.slice(0, reach < 120 ? -1 : undefined));
  const { count, first, wings } = formation;
  const [orbit, radius] = [formation.orbit, formation.radius].map(
    (share) => share * (reach - unit),
  );
  const bearings = bearingsOf(count, first);
  const facet = random.pick([1, count % 3 ? 6 : 4]);
  core(frame, first === 0 ? 'rows' : 'columns');
  const collar = (orbit - radius) * 0.55;
  if (collar > 3 * unit)
    frame.ring({ family: 'collar', width: 3, bulk: 3 }, CENTRE, collar, bearings, facet);
  for (const bearing of bearings) {
    const middle = polar(bearing, orbit);
    const spokes = bearingsOf(4, bearing);
    frame.way(
      { family: 'stem', width: 3, bulk: 2 },
      CENTRE,
      polar(bearing + TURN / 2, radius, middle),
    );
    frame.ring(
      { family: 'wheel', width: reach < 120 ? 2 : 3, bulk: 3 },
      middle,
      radius,
      spokes,
      facet,
    );
    frame.hall(middle, unit * 0.7);
    for (const spoke of spokes) {
      frame.way({ family: 'spoke', width: 2, bulk: 1 }, middle, polar(spoke, radius, middle));
      if (radius > 3 * unit) frame.hall(polar(spoke, radius, middle), unit * 0.5);
    }
    const next = bearing + TURN / count;
    frame.way(
      { family: 'tie', width: 2, bulk: count > 2 ? 0 : 1 },
      polar(bearing + TURN / 4, radius, middle),
      polar(next - TURN / 4, radius, polar(next, orbit)),
    );
  }
  crossLanes(frame, reach < 150 ? [0.36] : [0.3, 0.55], random);
  for (const bearing of wings)
    wingOn(frame, bearing, reach * (count > 3 ? 0.34 : 0.6), 1 + reach * 0.08);
}
