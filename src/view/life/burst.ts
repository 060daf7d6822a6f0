import type { Point } from '../../pathfinding/index.ts';
import { sparks } from '../art/things/marks.ts';
import { isCalm } from '../motion/calm.ts';
import type { DeckScene } from '../scenes/deck-scene.ts';
import { DEPTH, Prop } from './prop.ts';

/** A ring of sparks that flies out and fades. */
export function burst(scene: DeckScene, at: Point, colour: string, size = 1): void {
  if (isCalm()) return;
  const ring = new Prop(scene, sparks(colour), DEPTH.label).stand(at, size);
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
