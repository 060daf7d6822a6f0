import { grown } from '../box.ts';
import type { Random } from '../random.ts';
import type { SprawlPlan } from '../sprawl-plan.ts';
import { layFrame } from './corridors.ts';
import type { Deck } from './deck.ts';
import { berthPods } from './docks.ts';
import { fitBulkheads } from './doors.ts';
import { Frame, type Design } from './frame.ts';
import { addLoops } from './hatches.ts';
import { springLeaks } from './leaks.ts';
import { hangModules } from './modules.ts';
import { ribsOf } from './ribs.ts';
import { layTubes } from './tubes.ts';
import { unfoldWing } from './wings.ts';
import { scatterShards, wreckRooms } from './wrecks.ts';

// These are for the whole station, and are shared evenly among its decks.
const MOST_ROOMS = 4000;
const MOST_HAZARDS = 60;
const MOST_PODS = 40;

type Fixtures = Pick<SprawlPlan, 'pods' | 'bulkheads'>;

/** Everything but the shafts, which need the next deck, and the machinery, which must leave room for them. */
export function fitOut(deck: Deck, design: Design, decks: number, random: Random): Fixtures {
  const { size, modules } = deck;
  const shareOf = (most: number, wanted: number): number =>
    Math.min(Math.floor(most / decks), Math.max(1, Math.round(wanted)));
  const centre = { x: (size - 1) >> 1, y: (size - 1) >> 1 };
  const unit = Math.round(4 + Math.sqrt(size) / 4);
  const frame = new Frame(centre.x - 2, unit);
  design(frame, random);
  const corridors = layFrame(deck, frame, centre, random);
  modules[0].role = 'hub';
  modules[0].kind = deck.level ? 'bridge' : 'garden';
  deck.keepClear(grown(centre, 1));
  layTubes(deck, frame, centre);

  const pattern = String(random.between(0, 1e9));
  const ribs = corridors.flatMap((corridor) => ribsOf(corridor, unit, pattern));
  // On a small deck, the corridors alone take up much of the floor.
  const floorShare = 0.2 + Math.min(0.04, 5 / size);
  const budget = { floorArea: size * size * floorShare, rooms: Math.floor(MOST_ROOMS / decks) };
  const hatches = [...hangModules(deck, ribs, budget, random), ...addLoops(deck, unit - 2, random)];

  const pods = berthPods(deck, shareOf(MOST_PODS, 1 + size / 40), random);
  wreckRooms(deck, shareOf(MOST_HAZARDS, modules.length / 12), random);
  springLeaks(deck, shareOf(MOST_HAZARDS, modules.length / 20), random);
  const bulkheads = fitBulkheads(deck, corridors, hatches, random);
  deck.wrapHull();
  for (const wing of frame.wings) unfoldWing(deck, wing, centre);
  scatterShards(deck, random);
  return { pods, bulkheads };
}
