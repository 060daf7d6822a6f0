import type { Point } from '../../pathfinding/index.ts';
import { ease } from '../art/noise.ts';
import { PALETTE } from '../art/palette.ts';
import { halo, spotlight, tag } from '../art/sprites/markers.ts';
import { prefersReducedMotion } from './motion/reduced-motion.ts';
import type { SpriteScene } from './scenes/sprite-scene.ts';
import { Fader } from './fader.ts';
import { DEPTH, StageSprite } from './stage-sprite.ts';

/** Marks someone who has died with a ring that shrinks onto them, and a label above it. */
export class DeathMarker {
  private readonly backdrop: StageSprite;
  private readonly ring: StageSprite;
  private readonly label: StageSprite;
  private readonly fader = new Fader(0.5);

  constructor(scene: SpriteScene, word: string) {
    this.backdrop = new StageSprite(scene, halo(PALETTE.danger), DEPTH.ghost);
    this.ring = new StageSprite(scene, spotlight(PALETTE.danger), DEPTH.label);
    this.label = new StageSprite(scene, tag(word, PALETTE.danger), DEPTH.casualty);
  }

  show(at: Point, isDead: boolean, seconds: number): void {
    const { backdrop, ring, label } = this;
    const shown = ease(this.fader.toward(isDead, seconds));
    for (const part of [backdrop, ring, label]) part.setAlpha(isDead ? shown : 0);
    if (!isDead) return;
    backdrop.placeUpright(at, 1.6);
    ring.placeUpright(at, 0.85 + (prefersReducedMotion() ? 0 : 2 * (1 - shown)));
    const gap = 1.05 * ring.legibilityScale + 0.4 * label.legibilityScale;
    label.placeUpright(label.scene.viewport.beside(at, 0, -gap), 1.3);
  }
}
