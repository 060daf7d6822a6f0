import { Random } from '../../random.ts';
import type { RoamStationData } from '../../roam-station-data.ts';
import { middleOf } from './geometry.ts';
import { DeckBuilder } from './deck-builder.ts';
import { clusterDesign } from './designs/cluster.ts';
import { spineDesign } from './designs/spine.ts';
import { outpostDesign } from './designs/outpost.ts';
import { wheelDesign } from './designs/wheel.ts';
import { buildDeck } from './build-deck.ts';
import { installMachinery } from './machinery.ts';
import { nameStationAndRooms } from './names.ts';
import { placeShafts } from './shafts.ts';

export const MIN_SIZE = 32;
export const MAX_SIZE = 1024;

/**
 * The largest size that may have more than two decks. Four such decks have as many cells as two of
 * `MAX_SIZE`.
 */
const MAX_SIZE_FOR_FOUR_DECKS = 724;

/**
 * Generates the Free roam station for a seed. `onProgress` is called with the fraction of the work
 * that is done, ending with 1.
 */
export function generateRoamStation(
  seed: string,
  size: number,
  onProgress: (share: number) => void,
): RoamStationData {
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
    throw new RangeError(
      `A station's size is a whole number from ${MIN_SIZE} to ${MAX_SIZE}, not ${size}`,
    );
  }
  const random = new Random(`${size} ${seed}`);
  const count = countDecks(size, random);
  const terrain = new Uint8Array(size * size * count);
  const designs = random.shuffled(
    size < 72
      ? [outpostDesign]
      : size < 176
        ? [wheelDesign, spineDesign]
        : [wheelDesign, spineDesign, clusterDesign],
  );
  const decks: DeckBuilder[] = [];
  const pods: number[] = [];
  const bulkheads: (readonly number[])[] = [];
  for (let deckIndex = 0; deckIndex < count; deckIndex++) {
    onProgress(deckIndex / (count + 0.5));
    const deck = new DeckBuilder(size, deckIndex, terrain);
    const built = buildDeck(deck, designs[deckIndex % designs.length], count, random);
    decks.push(deck);
    pods.push(...built.pods);
    bulkheads.push(...built.bulkheads);
  }
  onProgress(count / (count + 0.5));
  const shafts = decks
    .slice(1)
    .flatMap((lower, i) => placeShafts(decks[i], lower, 3 + (size >> 5)));
  for (const deck of decks) for (const room of deck.rooms) installMachinery(deck, room, random);
  const start = decks[0].stationCell(middleOf(decks[0].rooms[0]));
  const station = {
    ...nameStationAndRooms(decks, random),
    size,
    decks: count,
    terrain,
    bulkheads,
    shafts,
    pods,
    start,
  };
  onProgress(1);
  return station;
}

function countDecks(size: number, random: Random): number {
  if (size < 64) return size < 48 ? 1 : random.between(1, 2);
  return Math.min(random.between(2, size < 128 ? 3 : 4), size > MAX_SIZE_FOR_FOUR_DECKS ? 2 : 4);
}
