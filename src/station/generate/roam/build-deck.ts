import { grown } from '../../box.ts';
import type { Random } from '../../random.ts';
import type { RoamStationData } from '../../roam-station-data.ts';
import { layCorridors } from './corridors.ts';
import type { DeckBuilder } from './deck-builder.ts';
import { placePods } from './pod-docks.ts';
import { placeBulkheads } from './bulkheads.ts';
import { DeckSkeleton, type Design } from './deck-skeleton.ts';
import { addLoops } from './room-entrances.ts';
import { placeLeaks } from './leaks.ts';
import { placeRooms } from './place-rooms.ts';
import { roomSlotsOf } from './room-slots.ts';
import { layTubes } from './tubes.ts';
import { placeSolarWing } from './solar-wings.ts';
import { scatterShards, wreckRooms } from './wrecked-rooms.ts';

// These are for the whole station, and are shared evenly among its decks.
const MOST_ROOMS = 4000;
const MOST_HAZARDS = 60;
const MOST_PODS = 40;

type Fixtures = Pick<RoamStationData, 'pods' | 'bulkheads'>;

/** Everything but the shafts, which need the next deck, and the machinery, which must leave room for them. */
export function buildDeck(
  deck: DeckBuilder,
  design: Design,
  decks: number,
  random: Random,
): Fixtures {
  const { size, modules } = deck;
  const shareOf = (most: number, wanted: number): number =>
    Math.min(Math.floor(most / decks), Math.max(1, Math.round(wanted)));
  const centre = { x: (size - 1) >> 1, y: (size - 1) >> 1 };
  const unit = Math.round(4 + Math.sqrt(size) / 4);
  const frame = new DeckSkeleton(centre.x - 2, unit);
  design(frame, random);
  const corridors = layCorridors(deck, frame, centre, random);
  modules[0].role = 'hub';
  modules[0].kind = deck.level ? 'bridge' : 'garden';
  deck.keepClear(grown(centre, 1));
  layTubes(deck, frame, centre);

  const pattern = String(random.between(0, 1e9));
  const ribs = corridors.flatMap((corridor) => roomSlotsOf(corridor, unit, pattern));
  // On a small deck, the corridors alone take up much of the floor.
  const floorShare = 0.2 + Math.min(0.04, 5 / size);
  const budget = { floorArea: size * size * floorShare, rooms: Math.floor(MOST_ROOMS / decks) };
  const hatches = [...placeRooms(deck, ribs, budget, random), ...addLoops(deck, unit - 2, random)];

  const pods = placePods(deck, shareOf(MOST_PODS, 1 + size / 40), random);
  wreckRooms(deck, shareOf(MOST_HAZARDS, modules.length / 12), random);
  placeLeaks(deck, shareOf(MOST_HAZARDS, modules.length / 20), random);
  const bulkheads = placeBulkheads(deck, corridors, hatches, random);
  deck.wrapHull();
  for (const wing of frame.wings) placeSolarWing(deck, wing, centre);
  scatterShards(deck, random);
  return { pods, bulkheads };
}
