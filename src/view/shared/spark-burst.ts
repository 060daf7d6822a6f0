import type { Point } from '../../pathfinding/index.ts';
import { sparks } from '../art/sprites/markers.ts';
import { prefersReducedMotion } from './motion/reduced-motion.ts';
import type { SpriteScene } from './scenes/sprite-scene.ts';
import { DEPTH, StageSprite } from './stage-sprite.ts';

/** A ring of sparks that flies out and fades. */
export function burst(scene: SpriteScene, at: Point, colour: string, size = 1): void {
  if (prefersReducedMotion()) return;
  const ring = new StageSprite(scene, sparks(colour), DEPTH.label).placeUpright(at, size);
  scene.tweens.add({
    targets: ring,
    scale: 2.8 * ring.scale,
    alpha: { value: 0, ease: 'Quad.easeIn' },
    angle: ring.angle + 25,
    duration: 520,
    ease: 'Cubic.easeOut',
    onComplete: () => ring.destroy(),
  });
}
