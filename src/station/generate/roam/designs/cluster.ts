import type { Random } from '../../../random.ts';
import { CENTRE, polar, FULL_TURN } from '../geometry.ts';
import { bearingsOf, type DeckSkeleton } from '../deck-skeleton.ts';
import { addHub, addTubeLines, addSolarWing } from './shared-parts.ts';

/**
 * `orbit` (from the hub to a wheel) and `radius` are fractions of the skeleton's reach. `first` and
 * `wings` are bearings.
 */
const FORMATIONS = [
  { count: 2, first: 6, orbit: 0.72, radius: 0.38, wings: [18, 42] },
  { count: 3, first: 36, orbit: 0.6, radius: 0.29, wings: [12, 30, 42] },
  { count: 4, first: 6, orbit: 0.86, radius: 0.28, wings: [0, 12, 24, 36] },
  { count: 4, first: 0, orbit: 0.66, radius: 0.24, wings: [6, 18, 30, 42] },
  { count: 6, first: 0, orbit: 0.72, radius: 0.19, wings: [6, 18, 30, 42] },
] as const;

/** Small wheels in orbit round the hub, each tied to it and to its neighbours. */
export function clusterDesign(skeleton: DeckSkeleton, random: Random): void {
  const { reach, roomSize } = skeleton;
  const formation = random.pick(FORMATIONS.slice(0, reach < 120 ? -1 : undefined));
  const { count, first, wings } = formation;
  const [orbit, radius] = [formation.orbit, formation.radius].map(
    (share) => share * (reach - roomSize),
  );
  const bearings = bearingsOf(count, first);
  const cornerStep = random.pick([1, count % 3 ? 6 : 4]);
  addHub(skeleton, first === 0 ? 'rows' : 'columns');
  const innerRingRadius = (orbit - radius) * 0.55;
  if (innerRingRadius > 3 * roomSize)
    skeleton.addRing(
      { family: 'collar', width: 3, roomWeight: 3 },
      CENTRE,
      innerRingRadius,
      bearings,
      cornerStep,
    );
  for (const bearing of bearings) {
    const middle = polar(bearing, orbit);
    const spokes = bearingsOf(4, bearing);
    skeleton.addCorridor(
      { family: 'stem', width: 3, roomWeight: 2 },
      CENTRE,
      polar(bearing + FULL_TURN / 2, radius, middle),
    );
    skeleton.addRing(
      { family: 'wheel', width: reach < 120 ? 2 : 3, roomWeight: 3 },
      middle,
      radius,
      spokes,
      cornerStep,
    );
    skeleton.addHall(middle, roomSize * 0.7);
    for (const spoke of spokes) {
      skeleton.addCorridor(
        { family: 'spoke', width: 2, roomWeight: 1 },
        middle,
        polar(spoke, radius, middle),
      );
      if (radius > 3 * roomSize) skeleton.addHall(polar(spoke, radius, middle), roomSize * 0.5);
    }
    const next = bearing + FULL_TURN / count;
    skeleton.addCorridor(
      { family: 'tie', width: 2, roomWeight: count > 2 ? 0 : 1 },
      polar(bearing + FULL_TURN / 4, radius, middle),
      polar(next - FULL_TURN / 4, radius, polar(next, orbit)),
    );
  }
  addTubeLines(skeleton, reach < 150 ? [0.36] : [0.3, 0.55], random);
  for (const bearing of wings)
    addSolarWing(skeleton, bearing, reach * (count > 3 ? 0.34 : 0.6), 1 + reach * 0.08);
}
