import type { Point } from '../../../pathfinding/index.ts';
import type { Shaft } from '../../parsed-maps.ts';
import { distance, grown, tilesOf } from '../../box.ts';
import { middleOf, squaredDistance } from './geometry.ts';
import type { DeckBuilder } from './deck-builder.ts';

/** Lifts and ladders by turns: the first in the hub, and each of the rest as far as can be from the others. */
export function placeShafts(upper: DeckBuilder, lower: DeckBuilder, count: number): Shaft[] {
  const suits = (tile: Point): boolean => isLanding(lower, tile) && isLanding(upper, tile);
  const [hub, ...rooms] = upper.modules;
  const centre = middleOf(hub);
  const inHub = tilesOf(hub).sort(
    (a, b) => squaredDistance(a, centre) - squaredDistance(b, centre),
  );
  const sites = [inHub, ...rooms.map((room) => tilesOf(grown(room, -1)))]
    .flatMap((tiles) => tiles.find(suits) ?? [])
    .map((tile) => ({ tile, away: Infinity }));
  // Two small decks may have little but their hubs over one another.
  const spare = inHub.findLast((tile) => suits(tile) && distance(tile, sites[0].tile) > 2);
  if (spare && sites.length < 3) sites.push({ tile: spare, away: Infinity });
  const shafts: Shaft[] = [];
  while (shafts.length < Math.min(count, sites.length)) {
    const { tile } = sites.reduce((best, site) => (site.away > best.away ? site : best));
    const kind = shafts.length % 2 ? 'ladder' : 'lift';
    for (const deck of [upper, lower]) {
      deck.paint(tile, kind);
      deck.keepClear(grown(tile, 1));
    }
    shafts.push({ kind, top: upper.stationCell(tile), bottom: lower.stationCell(tile) });
    for (const site of sites) site.away = Math.min(site.away, squaredDistance(site.tile, tile));
  }
  return shafts;
}

/** Safe, with floor all round, so that nobody has to cross it to get by. */
function isLanding(deck: DeckBuilder, tile: Point): boolean {
  if (!deck.isFloor(tile)) return false;
  const role = deck.moduleAt(tile)?.role;
  return (
    role !== 'wreck' &&
    role !== 'leak' &&
    deck.isSpare(tile) &&
    tilesOf(grown(tile, 1)).every((near) => deck.isBare(near))
  );
}
