import { grown } from '../../box.ts';
import type { Random } from '../../random.ts';
import type { RoamStationData } from '../../roam-station-data.ts';
import { layCorridors } from './corridors.ts';
import type { DeckBuilder } from './deck-builder.ts';
import { placeBulkheads } from './bulkheads.ts';
import { DeckSkeleton, type Design } from './deck-skeleton.ts';
import { addLoops } from './room-entrances.ts';
import { placeLeaks } from './leaks.ts';
import { placeRooms } from './place-rooms.ts';
import { roomSlotsOf } from './room-slots.ts';
import { layTubes } from './tubes.ts';
import { placeSolarWing } from './solar-wings.ts';
import { scatterShards, wreckRooms } from './wrecked-rooms.ts';
import { middleOf, polar, FULL_TURN } from './geometry.ts';

// These are for the whole station, and are shared evenly among its decks.
const MAX_ROOMS = 4000;
const MAX_HAZARDS = 60;
const MAX_PODS = 40;

type Fixtures = Pick<RoamStationData, 'pods' | 'bulkheads'>;

/**
 * Builds one deck to a design. Shafts and machinery come later: shafts need the next deck, and
 * machinery must leave room for the shafts.
 */
export function buildDeck(
  deck: DeckBuilder,
  design: Design,
  decks: number,
  random: Random,
): Fixtures {
  const { size, rooms } = deck;
  const shareOf = (most: number, wanted: number): number =>
    Math.min(Math.floor(most / decks), Math.max(1, Math.round(wanted)));
  const centre = { x: (size - 1) >> 1, y: (size - 1) >> 1 };
  const roomSize = Math.round(4 + Math.sqrt(size) / 4);
  const skeleton = new DeckSkeleton(centre.x - 2, roomSize);
  design(skeleton, random);
  const corridors = layCorridors(deck, skeleton, centre, random);
  rooms[0].role = 'hub';
  rooms[0].kind = deck.deckIndex ? 'bridge' : 'garden';
  deck.keepClear(grown(centre, 1));
  layTubes(deck, skeleton, centre);

  const pattern = String(random.between(0, 1e9));
  const slots = corridors.flatMap((corridor) => roomSlotsOf(corridor, roomSize, pattern));
  // On a small deck, the corridors alone take up much of the floor.
  const floorShare = 0.2 + Math.min(0.04, 5 / size);
  const budget = { floorArea: size * size * floorShare, rooms: Math.floor(MAX_ROOMS / decks) };
  const entrances = [
    ...placeRooms(deck, slots, budget, random),
    ...addLoops(deck, roomSize - 2, random),
  ];

  const pods = placePods(deck, shareOf(MAX_PODS, 1 + size / 40), random);
  wreckRooms(deck, shareOf(MAX_HAZARDS, rooms.length / 12), random);
  placeLeaks(deck, shareOf(MAX_HAZARDS, rooms.length / 20), random);
  const bulkheads = placeBulkheads(deck, corridors, entrances, random);
  deck.wrapHull();
  for (const wing of skeleton.wings) placeSolarWing(deck, wing, centre);
  scatterShards(deck, random);
  return { pods, bulkheads };
}

/** Makes docks of the outermost rooms, evenly round the deck, and gives the cells of their pods. */
function placePods(deck: DeckBuilder, count: number, random: Random): number[] {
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
