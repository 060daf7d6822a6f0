import { grown } from '../../box.ts';
import type { Random } from '../../random.ts';
import { middleOf, polar, FULL_TURN } from './geometry.ts';
import type { DeckBuilder } from './deck-builder.ts';

/** Makes docks of the outermost rooms, evenly round the deck, and gives the cells of their pods. */
export function placePods(deck: DeckBuilder, count: number, random: Random): number[] {
  const centre = middleOf(deck.rooms[0]);
  const first = random.between(0, FULL_TURN - 1);
  return Array.from({ length: count }, (_, i) => {
    const outside = polar(first + Math.floor((i * FULL_TURN) / count), deck.size * 0.7, centre);
    const dock = deck.nearestTo(outside)[0];
    dock.role = 'pod';
    dock.kind = 'dock';
    const pad = middleOf(dock);
    deck.keepClear(grown(pad, 1));
    return deck.stationCell(pad);
  });
}
