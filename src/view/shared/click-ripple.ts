import type { Point } from '../../pathfinding/index.ts';
import { clickRing } from '../art/sprites/markers.ts';
import { DEPTH, StageSprite } from './stage-sprite.ts';
import { prefersReducedMotion } from './motion/reduced-motion.ts';
import type { SpriteScene } from './scenes/sprite-scene.ts';

/**
 * Acknowledges a click with a ring that spreads and fades. It is wide enough to show around a
 * finger.
 */
export function ripple(scene: SpriteScene, at: Point, accepted: boolean): void {
  const ring = new StageSprite(scene, clickRing(accepted), DEPTH.label).placeUpright(at);
  scene.tweens.add({
    targets: ring,
    scale: {
      from: ring.scale * (prefersReducedMotion() ? 1 : 0.3),
      to: ring.scale,
      ease: 'Cubic.easeOut',
    },
    alpha: { value: 0, ease: 'Quad.easeIn' },
    duration: 550,
    onComplete: () => ring.destroy(),
  });
}
