import type { Point } from '../../pathfinding/index.ts';
import { ripple } from '../shared/click-ripple.ts';
import { PALETTE } from '../art/palette.ts';
import { tag } from '../art/sprites/markers.ts';
import { LEGIBLE } from '../art/sprites/sprite.ts';
import { burst } from '../shared/spark-burst.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';
import { prefersReducedMotion } from '../shared/motion/reduced-motion.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';

/** Room for whoever stands there, and a neighbour, in tiles. */
const HEADROOM_TILES = 0.6;
/** In ms. */
const DURATION_MS = { whole: 1900, fading: 500 };
/** When each ring of sparks goes off, in ms, and its size. */
const FIREWORKS = [
  { delay: 0, colour: PALETTE.pod, size: 1.6 },
  { delay: 160, colour: PALETTE.crew, size: 1.1 },
  { delay: 340, colour: PALETTE.pod, size: 2.2 },
];

/** Shows words at the place of an event. They rise among sparks if `isGood`, and otherwise sink. */
export function showEventEffect(
  scene: SpriteScene,
  { x, y }: Point,
  words: string,
  isGood: boolean,
): void {
  // Scale it up when zoomed out, so that it stays legible.
  const size = Math.max(1, LEGIBLE.mark / scene.viewport.tileSize);
  const colour = isGood ? PALETTE.pod : PALETTE.danger;
  const [from, to] = prefersReducedMotion() ? [1.3, 1.3] : isGood ? [1.1, 1.9] : [1.5, 0.9];
  const label = new StageSprite(scene, tag(words, colour), DEPTH.flight, {
    x,
    y: y - HEADROOM_TILES - from * size,
  });
  scene.tweens.add({
    targets: label.setRelativeSize(1.5 * size),
    y: {
      value: y - HEADROOM_TILES - to * size,
      duration: DURATION_MS.whole,
      ease: 'Cubic.easeOut',
    },
    alpha: { value: 0, delay: DURATION_MS.whole, duration: DURATION_MS.fading },
    onComplete: () => label.destroy(),
  });
  if (!isGood) return ripple(scene, { x, y }, false);
  for (const each of FIREWORKS)
    scene.time.delayedCall(each.delay, () => burst(scene, { x, y }, each.colour, each.size));
}
