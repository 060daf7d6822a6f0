import { strengthOf, type Leak } from '../../sim/roam/leaks.ts';
import type { World } from '../../sim/roam/world.ts';
import { PALETTE } from '../art/palette.ts';
import { DEBRIS_ARROW, radiation, shard } from '../art/sprites/hazards.ts';
import { glow } from '../art/sprites/sprite.ts';
import { holds, overlap, type TileArea } from '../art/tile-area.ts';
import { DEPTH } from '../shared/stage-sprite.ts';
import { bearing } from '../shared/motion/speed-profile.ts';
import { placeInStep } from './walker-position.ts';
import type { ShownDeck } from './shown-deck.ts';
import type { FrameDrawing } from './frame-drawing.ts';
import { MAX_DETAILED_TILES_PER_PIXEL, type RoamFrame } from './roam-frame.ts';

const SHARDS = [0, 1, 2, 3, 4].map(shard);
const EMBER = glow(PALETTE.danger, 1.7);
const HOT = radiation('hot');
const COLD = radiation('cold');
const HAZE = glow(PALETTE.radiation, 3);
/** Tiles between the vents of a leak. */
const VENT_GAP = 4;

export function showDebris(
  { sprites, dots }: FrameDrawing,
  { drift, station }: World,
  frame: RoamFrame,
): void {
  const { deck, area, clock, age, pixel, isFar } = frame;
  if (pixel > MAX_DETAILED_TILES_PER_PIXEL) return;
  drift.pieces.forEach((piece, i) => {
    if (!deck.has(piece.cell)) return;
    const at = placeInStep(station, piece, clock);
    if (!holds(area, at)) return;
    if (isFar) return dots.square(at, 0.3, PALETTE.danger);
    sprites.put(EMBER, DEPTH.halo, at).setAlpha(0.6);
    sprites
      .put(SHARDS[i % SHARDS.length], DEPTH.debris, at)
      .setRotation(i + (i % 2 ? 1.1 : -0.8) * age);
    if (piece.cell === piece.next) return;
    const course = bearing(deck.centreOf(piece.cell), deck.centreOf(piece.next));
    const nose = { x: at.x + 0.54 * Math.cos(course), y: at.y + 0.54 * Math.sin(course) };
    sprites.put(DEBRIS_ARROW, DEPTH.debris, nose).setRotation(course).setRelativeSize(1.2);
  });
}

export function showLeaks(drawing: FrameDrawing, { leaks }: World, frame: RoamFrame): void {
  const { deck, area, clock, pixel, isFar } = frame;
  for (const leak of leaks.all) {
    const room = deck.areaOf(leak.room);
    if (!deck.has(leak.cells[0]) || !overlap(room, area)) continue;
    const strength = strengthOf(leak, clock);
    for (const strip of pixel > MAX_DETAILED_TILES_PER_PIXEL ? [room] : floorOf(deck, room))
      drawing.light.wash(strip, PALETTE.radiation, 0.07 + (isFar ? 0.6 : 0.33) * strength);
    if (!isFar) showVents(drawing, leak, strength, frame);
  }
}

/** The runs of floor in each row of a room, whose corners may be cut off. */
function floorOf(deck: ShownDeck, room: TileArea): TileArea[] {
  const runs: TileArea[] = [];
  for (let top = room.top; top < room.bottom; top++) {
    for (let left = room.left, right = left; right <= room.right; right++) {
      const terrain = deck.terrainAt(right, top);
      if (right < room.right && terrain !== 'wall' && terrain !== 'space') continue;
      if (right > left) runs.push({ left, top, right, bottom: top + 1 });
      left = right + 1;
    }
  }
  return runs;
}

function showVents(
  { sprites }: FrameDrawing,
  { room }: Leak,
  strength: number,
  frame: RoamFrame,
): void {
  const { deck, area, age } = frame;
  const { left, top, right, bottom } = deck.areaOf(room);
  const inset = (side: number): number => (((side - 1) % VENT_GAP) >> 1) + 0.5;
  for (let y = top + inset(room.height); y < bottom; y += VENT_GAP) {
    for (let x = left + inset(room.width); x < right; x += VENT_GAP) {
      const at = { x, y };
      if (!holds(area, at) || deck.terrainAt(x, y) !== 'plating') continue;
      sprites.put(COLD, DEPTH.light, at);
      if (strength === 0) continue;
      const shimmer = Math.sin(2.4 * age + 0.9 * x + 1.3 * y);
      sprites.put(HAZE, DEPTH.cable, at).setAlpha(strength * (0.65 + 0.2 * shimmer));
      sprites.put(HOT, DEPTH.glow, at).setAlpha(Math.min(1, 2 * strength));
    }
  }
}
