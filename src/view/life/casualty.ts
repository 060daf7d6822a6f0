import type { Point } from '../../pathfinding/index.ts';
import { ease } from '../art/noise.ts';
import { PALETTE } from '../art/palette.ts';
import { halo, spotlight, tag } from '../art/things/marks.ts';
import { isCalm } from '../motion/calm.ts';
import type { DeckScene } from '../scenes/deck-scene.ts';
import { Fader } from './fader.ts';
import { DEPTH, Prop } from './prop.ts';

/** Marks someone who has died: a ring that closes in on them, under a word. */
export class Casualty {
  private readonly pool: Prop;
  private readonly ring: Prop;
  private readonly label: Prop;
  private readonly fader = new Fader(0.5);

  constructor(scene: DeckScene, word: string) {
    this.pool = new Prop(scene, halo(PALETTE.danger), DEPTH.ghost);
    this.ring = new Prop(scene, spotlight(PALETTE.danger), DEPTH.label);
    this.label = new Prop(scene, tag(word, PALETTE.danger), DEPTH.casualty);
  }

  show(at: Point, isDead: boolean, seconds: number): void {
    const { pool, ring, label } = this;
    const shown = ease(this.fader.toward(isDead, seconds));
    for (const part of [pool, ring, label]) part.setAlpha(isDead ? shown : 0);
    if (!isDead) return;
    pool.stand(at, 1.6);
    ring.stand(at, 0.85 + (isCalm() ? 0 : 2 * (1 - shown)));
    const gap = 1.05 * ring.emphasis + 0.4 * label.emphasis;
    label.stand(label.scene.viewport.beside(at, 0, -gap), 1.3);
  }
}
