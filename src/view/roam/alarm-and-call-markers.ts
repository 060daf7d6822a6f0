import type { Point } from '../../pathfinding/index.ts';
import type { World } from '../../sim/roam/world.ts';
import { PALETTE } from '../art/palette.ts';
import { tag } from '../art/sprites/markers.ts';
import { BEACON } from '../art/sprites/pod.ts';
import { glow } from '../art/sprites/sprite.ts';
import { holds } from '../art/tile-area.ts';
import { DEPTH } from '../shared/stage-sprite.ts';
import type { FrameDrawing } from './frame-drawing.ts';
import type { RoamFrame } from './roam-frame.ts';
import { DISTRESS_RING } from './roam-sprites.ts';

const SOS = tag('SOS', PALETTE.danger);
const FLARE = glow(PALETTE.danger, 3.4);
const EMERGENCY_LIGHT = '#c40008';

/**
 * Whether the evacuation is under way. Once everyone is aboard it is not, though the alarm is still
 * on.
 */
export function isUrgent({ alarm }: Pick<World, 'alarm'>): boolean {
  return alarm !== undefined && alarm.ended === undefined;
}

/** `siren` runs from 0 to 1 as the alarm comes on. */
export function showAlarm({ light }: FrameDrawing, siren: number, { area, age }: RoamFrame): void {
  if (siren > 0) light.wash(area, EMERGENCY_LIGHT, siren * (0.22 + 0.08 * Math.sin(3.5 * age)));
}

export function showPods({ sprites, dots }: FrameDrawing, world: World, frame: RoamFrame): void {
  const { deck, area, age, pixel, isFar } = frame;
  const alarm = isUrgent(world);
  const spread = (age / (alarm ? 0.9 : 2.2)) % 1;
  for (const cell of world.station.plan.pods) {
    const at = deck.centreOf(cell);
    if (!deck.has(cell) || !holds(area, at)) continue;
    if (isFar) {
      const radius = Math.max(0.8, 2.5 * pixel);
      dots.pod(at, 1.5 * radius, PALETTE.pod);
      if (alarm) dots.ring(at, radius * (1.5 + 2.5 * spread), 1.5 * pixel, PALETTE.pod, 1 - spread);
    } else {
      const size = 0.95 + (alarm ? 1.6 : 0.55) * spread;
      sprites
        .put(BEACON, DEPTH.pod, at)
        .setRelativeSize(size)
        .setAlpha(0.9 * (1 - spread));
    }
  }
}

/** Rings that spread from whoever is calling. */
export function showCall(
  { sprites, dots }: FrameDrawing,
  at: Point,
  { age, pixel, isFar }: RoamFrame,
): void {
  for (const lag of [0, 0.5]) {
    const spread = (age / 1.4 + lag) % 1;
    if (isFar) dots.ring(at, (5 + 20 * spread) * pixel, 2 * pixel, PALETTE.danger, 1 - spread);
    else
      sprites
        .put(DISTRESS_RING, DEPTH.ghost, at)
        .setRelativeSize(0.6 + 1.8 * spread)
        .setAlpha(1 - spread);
  }
  if (isFar) return dots.dot(at, Math.max(0.5, 3 * pixel), PALETTE.danger);
  sprites.put(FLARE, DEPTH.ghost, at).setAlpha(0.65 + 0.3 * Math.sin(9 * age));
  sprites.put(SOS, DEPTH.label, { x: at.x, y: at.y - 1.05 }).setRelativeSize(1.15);
}
