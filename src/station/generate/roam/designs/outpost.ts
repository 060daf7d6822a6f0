import type { Point } from '../../../../pathfinding/index.ts';
import type { Random } from '../../../random.ts';
import { CENTRE, TURN } from '../geometry.ts';
import { bearingsOf, type DeckSkeleton, type Style } from '../deck-skeleton.ts';
import { wingOn } from './shared-parts.ts';

/** The least from the middle of one hall to the next. */
const NEAREST = 7;
/** The least from the middle of a hall to a way that passes it by. */
const CLEARANCE = 4;

const GALLERY: Style = { family: 'gallery', width: 2, bulk: 3 };
const TUBE: Style = { family: 'tube', width: 1, bulk: 0, ground: 'tube' };

/** Eight halls in a loop round the hub: for a deck too small for a ring. */
export function outpost(frame: DeckSkeleton, random: Random): void {
  const { reach } = frame;
  const isUpright = random.oneIn(3);
  const at = (along: number, across: number): Point =>
    isUpright ? { x: across, y: along } : { x: along, y: across };
  const isSquare = reach > 15 && random.oneIn(3);
  const isRoomy = reach >= 20;
  const half = isRoomy ? 3 : 2;
  const long = reach - half - (isRoomy ? random.between(0, reach >> 3) : 0);
  const short = isSquare ? long : Math.max(NEAREST, (reach >> 1) + random.between(0, 1));
  const inset = (far: number): number => {
    const near = far - CLEARANCE - (half - 2) - random.between(0, far >> 4);
    return near >= NEAREST + 2 * (half - 2) && (isSquare || random.oneIn(2)) ? near : far;
  };
  const [along, across] = [inset(long), inset(short)];
  const rims = random.shuffled([GALLERY, TUBE]);
  const isPinwheel = random.oneIn(2);
  frame.hall(CENTRE, half + 1);
  for (const side of [1, -1]) {
    const [end, flank] = [at(side * long, 0), at(0, side * short)];
    frame.way({ family: 'spoke', width: half, bulk: 2 }, CENTRE, end);
    frame.way(
      { family: 'flank', width: half - 1, bulk: 2, ground: side > 0 ? 'magnet' : undefined },
      CENTRE,
      flank,
    );
    frame.hall(end, half);
    frame.hall(flank, half);
    for (const up of [1, -1]) {
      const corner = at(side * along, up * across);
      const first = Number(isPinwheel && side === up);
      frame.way(rims[first], end, at(side * long, up * across), corner);
      frame.way(rims[1 - first], at(0, up * short), at(side * along, up * short), corner);
      frame.hall(corner, half, 2);
    }
  }
  const wings = isSquare ? bearingsOf(4, TURN / 8) : bearingsOf(2, isUpright ? 0 : TURN / 4);
  for (const bearing of wings)
    wingOn(frame, bearing, reach * (isSquare ? 0.6 : 1), 2 + (reach >> 4));
}
