import type { Point } from '../../../pathfinding/index.ts';
import type { Shaft } from '../../tile-map.ts';
import { distance, grown, tilesOf } from '../../box.ts';
import { middleOf, squaredDistance } from './geometry.ts';
import type { DeckBuilder } from './deck-builder.ts';

/**
 * Joins two decks with lifts and ladders alternately. The first is in the hub, and each of the rest
 * is as far as possible from the others.
 */
export function placeShafts(upper: DeckBuilder, lower: DeckBuilder, count: number): Shaft[] {
  const suits = (tile: Point): boolean => isLanding(lower, tile) && isLanding(upper, tile);
  const [hub, ...rooms] = upper.rooms;
  const centre = middleOf(hub);
  const inHub = tilesOf(hub).sort(
    (a, b) => squaredDistance(a, centre) - squaredDistance(b, centre),
  );
  const sites = [inHub, ...rooms.map((room) => tilesOf(grown(room, -1)))]
    .flatMap((tiles) => tiles.find(suits) ?? [])
    .map((tile) => ({ tile, distanceSquared: Infinity }));
  // Two small decks may have little but their hubs over one another.
  const spare = inHub.findLast((tile) => suits(tile) && distance(tile, sites[0].tile) > 2);
  if (spare && sites.length < 3) sites.push({ tile: spare, distanceSquared: Infinity });
  const shafts: Shaft[] = [];
  while (shafts.length < Math.min(count, sites.length)) {
    const { tile } = sites.reduce((best, site) =>
      site.distanceSquared > best.distanceSquared ? site : best,
    );
    const kind = shafts.length % 2 ? 'ladder' : 'lift';
    for (const deck of [upper, lower]) {
      deck.paint(tile, kind);
      deck.keepClear(grown(tile, 1));
    }
    shafts.push({ kind, top: upper.stationCell(tile), bottom: lower.stationCell(tile) });
    for (const site of sites)
      site.distanceSquared = Math.min(site.distanceSquared, squaredDistance(site.tile, tile));
  }
  return shafts;
}

/**
 * Whether a shaft may end here: in no hazard, and with floor all round so that it blocks nobody's
 * way.
 */
function isLanding(deck: DeckBuilder, tile: Point): boolean {
  if (!deck.isFloor(tile)) return false;
  const role = deck.roomAt(tile)?.role;
  return (
    role !== 'wreck' &&
    role !== 'leak' &&
    deck.isAvailable(tile) &&
    tilesOf(grown(tile, 1)).every((near) => deck.isEmptyPlating(near))
  );
}
