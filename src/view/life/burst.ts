import type Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import { sparks } from '../art/things/marks.ts';
import { DEPTH, Prop } from './prop.ts';

/** A ring of sparks that flies out and fades. */
export function burst(scene: Phaser.Scene, at: Point, colour: string): void {
  const ring = new Prop(scene, sparks(colour), DEPTH.label, at);
  scene.tweens.add({
    targets: ring,
    scale: 2.8 * ring.scale,
    alpha: { value: 0, ease: 'Quad.easeIn' },
    angle: 25,
    duration: 520,
    ease: 'Cubic.easeOut',
    onComplete: () => ring.destroy(),
  });
}
