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
const HEAD = 0.6;
/** In ms. */
const SHOWN = { whole: 1900, fading: 500 };
/** When each ring of sparks goes off, in ms, and its size. */
const FIREWORKS = [
  { delay: 0, colour: PALETTE.pod, size: 1.6 },
  { delay: 160, colour: PALETTE.crew, size: 1.1 },
  { delay: 340, colour: PALETTE.pod, size: 2.2 },
];

/** News at the place where it happened. Good news rises in sparks, and bad news sinks. */
export function showEventEffect(
  scene: SpriteScene,
  { x, y }: Point,
  words: string,
  isGood: boolean,
): void {
  // It is as large on the page from far away.
  const size = Math.max(1, LEGIBLE.mark / scene.viewport.tileSize);
  const colour = isGood ? PALETTE.pod : PALETTE.danger;
  const [from, to] = prefersReducedMotion() ? [1.3, 1.3] : isGood ? [1.1, 1.9] : [1.5, 0.9];
  const label = new StageSprite(scene, tag(words, colour), DEPTH.flight, {
    x,
    y: y - HEAD - from * size,
  });
  scene.tweens.add({
    targets: label.grow(1.5 * size),
    y: { value: y - HEAD - to * size, duration: SHOWN.whole, ease: 'Cubic.easeOut' },
    alpha: { value: 0, delay: SHOWN.whole, duration: SHOWN.fading },
    onComplete: () => label.destroy(),
  });
  if (!isGood) return ripple(scene, { x, y }, false);
  for (const each of FIREWORKS)
    scene.time.delayedCall(each.delay, () => burst(scene, { x, y }, each.colour, each.size));
}
