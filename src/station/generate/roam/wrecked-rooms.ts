import type { Point } from '../../../pathfinding/index.ts';
import { floorOf } from '../shared/bare-room.ts';
import { distance, grown, tilesOf } from '../../box.ts';
import type { Random } from '../../random.ts';
import { edgeOf, middleOf, moved, STEPS, turned } from './geometry.ts';
import type { DeckBuilder, PlacedRoom } from './deck-builder.ts';

/** Debris needs this much open floor each way to drift in. */
const OPEN = 5;
const ROOMS_A_STRIKE = 5;

/** Wrecks rooms in clusters, as if struck. The first strike is beside the hub. Call before the hull is on. */
export function wreckRooms(deck: DeckBuilder, count: number, random: Random): void {
  let impact = middleOf(deck.modules[0]);
  let toll = 1;
  for (let left = count; left > 0; left -= toll) {
    if (left < count) {
      impact = middleOf(random.pick(deck.modules));
      toll = Math.min(left, ROOMS_A_STRIKE);
    }
    const isRoomy = ({ width, height }: PlacedRoom): boolean => Math.min(width, height) >= OPEN;
    for (const module of deck.nearestTo(impact).filter(isRoomy).slice(0, toll)) {
      module.role = 'wreck';
      tear(deck, module, random);
      strew(deck, module, random);
    }
  }
}

/** Buckles every outside wall. Only one pair of walls caves in, so no floor is cut off. */
function tear(deck: DeckBuilder, module: PlacedRoom, random: Random): void {
  const { width, height, chamfer } = module;
  if (Math.min(width, height) < OPEN + 2) {
    // A small room has space enough only with its corners blown out.
    for (const tile of tilesOf(module)) if (!deck.isFloor(tile)) deck.paint(tile, 'wreckage');
  }
  for (const step of STEPS) {
    const [length, depth] = step.x ? [height, width] : [width, height];
    const mayCave = width > height === (step.x !== 0);
    const deepest = mayCave ? Math.max(0, Math.min(2, (depth - OPEN - 2) >> 1)) : 0;
    const half = ((length - 1) >> 1) - chamfer;
    let shift = 0;
    for (let along = -half; along <= half; along++) {
      shift = Math.max(-deepest, Math.min(3, shift + random.pick([-2, -1, 1, 2])));
      const edge = moved(edgeOf(module, step), turned(step), along);
      if (shift < 0) cave(deck, module, edge, step, -shift);
      else bulge(deck, module, edge, step, shift);
    }
  }
}

function cave(
  deck: DeckBuilder,
  module: PlacedRoom,
  edge: Point,
  step: Point,
  depth: number,
): void {
  const isOwn = (tile: Point): boolean => deck.moduleAt(tile) === module || !deck.isFloor(tile);
  for (let inward = 0; inward < depth; inward++) {
    const tile = moved(edge, step, -inward);
    if (!tilesOf(grown(tile, 1)).every(isOwn)) return;
    deck.paint(tile, 'space');
  }
}

/** Only into open space: it breaks through to no other floor. */
function bulge(
  deck: DeckBuilder,
  module: PlacedRoom,
  edge: Point,
  step: Point,
  depth: number,
): void {
  for (let outward = 1; outward <= depth; outward++) {
    const tile = moved(edge, step, outward);
    const isClear = (near: Point): boolean =>
      !deck.isFloor(near) || deck.at(near) === 'wreckage' || distance(module, near) === 0;
    if (!deck.holds(grown(tile, 1)) || !tilesOf(grown(tile, 1)).every(isClear)) return;
    deck.paint(tile, 'wreckage');
  }
}

/** Heaps of wreckage, which spill out into the corridors. */
function strew(deck: DeckBuilder, module: PlacedRoom, random: Random): void {
  const floor = floorOf(module);
  for (let heaps = 1 + Math.floor(floor.length / 24); heaps > 0; heaps--) {
    const heart = random.pick(floor);
    for (const tile of tilesOf(grown(heart, 3))) {
      const reach = distance(heart, tile);
      const isFree = deck.isSpare(tile) && (deck.moduleAt(tile) ?? module) === module;
      if (isFree && random.oneIn(Math.max(1, reach * reach * reach))) deck.paint(tile, 'wreckage');
    }
  }
}

/** Shards of hull in the space round each wreck. Call once the hull is on. */
export function scatterShards(deck: DeckBuilder, random: Random): void {
  for (const module of deck.modules.filter(({ role }) => role === 'wreck')) {
    for (const tile of tilesOf(grown(module, 1 + (module.width >> 1)))) {
      if (random.oneIn(16) && deck.isVacant(grown(tile, 0))) deck.paint(tile, 'truss');
    }
  }
}
