import type { Point } from '../../../../pathfinding/index.ts';
import type { Random } from '../../../random.ts';
import { CENTRE, FULL_TURN } from '../geometry.ts';
import { bearingsOf, type DeckSkeleton, type CorridorStyle } from '../deck-skeleton.ts';
import { addSolarWing } from './shared-parts.ts';

/** The least distance from the middle of one hall to the next. */
const MIN_HALL_SPACING_TILES = 7;
/** The least distance from the middle of a hall to a corridor that passes it. */
const CLEARANCE_TILES = 4;

const GALLERY: CorridorStyle = { family: 'gallery', width: 2, roomWeight: 3 };
const TUBE: CorridorStyle = { family: 'tube', width: 1, roomWeight: 0, ground: 'tube' };

/** Eight halls in a loop round the hub: for a deck too small for a ring. */
export function outpostDesign(skeleton: DeckSkeleton, random: Random): void {
  const { reach } = skeleton;
  const isUpright = random.oneIn(3);
  const at = (along: number, across: number): Point =>
    isUpright ? { x: across, y: along } : { x: along, y: across };
  const isSquare = reach > 15 && random.oneIn(3);
  const isRoomy = reach >= 20;
  const half = isRoomy ? 3 : 2;
  const long = reach - half - (isRoomy ? random.between(0, reach >> 3) : 0);
  const short = isSquare
    ? long
    : Math.max(MIN_HALL_SPACING_TILES, (reach >> 1) + random.between(0, 1));
  const inset = (far: number): number => {
    const near = far - CLEARANCE_TILES - (half - 2) - random.between(0, far >> 4);
    return near >= MIN_HALL_SPACING_TILES + 2 * (half - 2) && (isSquare || random.oneIn(2))
      ? near
      : far;
  };
  const [along, across] = [inset(long), inset(short)];
  const rims = random.shuffled([GALLERY, TUBE]);
  const isPinwheel = random.oneIn(2);
  skeleton.addHall(CENTRE, half + 1);
  for (const side of [1, -1]) {
    const [end, flank] = [at(side * long, 0), at(0, side * short)];
    skeleton.addCorridor({ family: 'spoke', width: half, roomWeight: 2 }, CENTRE, end);
    skeleton.addCorridor(
      { family: 'flank', width: half - 1, roomWeight: 2, ground: side > 0 ? 'magnet' : undefined },
      CENTRE,
      flank,
    );
    skeleton.addHall(end, half);
    skeleton.addHall(flank, half);
    for (const up of [1, -1]) {
      const corner = at(side * along, up * across);
      const first = Number(isPinwheel && side === up);
      skeleton.addCorridor(rims[first], end, at(side * long, up * across), corner);
      skeleton.addCorridor(
        rims[1 - first],
        at(0, up * short),
        at(side * along, up * short),
        corner,
      );
      skeleton.addHall(corner, half, 2);
    }
  }
  const wings = isSquare
    ? bearingsOf(4, FULL_TURN / 8)
    : bearingsOf(2, isUpright ? 0 : FULL_TURN / 4);
  for (const bearing of wings)
    addSolarWing(skeleton, bearing, reach * (isSquare ? 0.6 : 1), 2 + (reach >> 4));
}
