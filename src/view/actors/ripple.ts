import type { Point } from '../../pathfinding/index.ts';
import { clickRing } from '../art/things/marks.ts';
import { DEPTH, Prop } from '../life/prop.ts';
import { isCalm } from '../motion/calm.ts';
import type { DeckScene } from '../scenes/deck-scene.ts';

/** The answer to a click: a ring that spreads and fades, wide enough to show round a finger. */
export function ripple(scene: DeckScene, at: Point, accepted: boolean): void {
  const ring = new Prop(scene, clickRing(accepted), DEPTH.label).stand(at);
  scene.tweens.add({
    targets: ring,
    scale: { from: ring.scale * (isCalm() ? 1 : 0.3), to: ring.scale, ease: 'Cubic.easeOut' },
    alpha: { value: 0, ease: 'Quad.easeIn' },
    duration: 550,
    onComplete: () => ring.destroy(),
  });
}
