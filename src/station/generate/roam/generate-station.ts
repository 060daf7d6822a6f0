import { Random } from '../../random.ts';
import type { RoamStationData } from '../../roam-station-data.ts';
import { middleOf } from './geometry.ts';
import { DeckBuilder } from './deck-builder.ts';
import { cluster } from './designs/cluster.ts';
import { spineDesign } from './designs/spine.ts';
import { outpost } from './designs/outpost.ts';
import { wheel } from './designs/wheel.ts';
import { buildDeck } from './build-deck.ts';
import { installMachinery } from './machinery.ts';
import { nameStationAndRooms } from './names.ts';
import { placeShafts } from './shafts.ts';

export const MIN_SIZE = 32;
export const MAX_SIZE = 1024;

/** Four decks of this side have as many cells as two of the largest. */
const LARGEST_DEEP = 724;

/** The station for a seed. `onProgress` hears what share of the work is done, and last of all 1. */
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
    size < 72 ? [outpost] : size < 176 ? [wheel, spineDesign] : [wheel, spineDesign, cluster],
  );
  const decks: DeckBuilder[] = [];
  const pods: number[] = [];
  const bulkheads: (readonly number[])[] = [];
  for (let level = 0; level < count; level++) {
    onProgress(level / (count + 0.5));
    const deck = new DeckBuilder(size, level, terrain);
    const built = buildDeck(deck, designs[level % designs.length], count, random);
    decks.push(deck);
    pods.push(...built.pods);
    bulkheads.push(...built.bulkheads);
  }
  onProgress(count / (count + 0.5));
  const shafts = decks
    .slice(1)
    .flatMap((lower, i) => placeShafts(decks[i], lower, 3 + (size >> 5)));
  for (const deck of decks)
    for (const module of deck.modules) installMachinery(deck, module, random);
  const start = decks[0].stationCell(middleOf(decks[0].modules[0]));
  const plan = {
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
  return plan;
}

function countDecks(size: number, random: Random): number {
  if (size < 64) return size < 48 ? 1 : random.between(1, 2);
  return Math.min(random.between(2, size < 128 ? 3 : 4), size > LARGEST_DEEP ? 2 : 4);
}
