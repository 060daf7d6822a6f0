import type { Point } from '../../pathfinding/index.ts';
import { PALETTE } from '../art/palette.ts';
import { BUBBLE, janitor, type JanitorMood } from '../art/sprites/janitor.ts';
import { FIGURE_BACKING, shadowOf, withAura } from '../art/sprites/markers.ts';
import type { Sprite } from '../art/sprites/sprite.ts';
import { Fader } from './fader.ts';
import { idle } from './motion/reduced-motion.ts';
import { distance } from './motion/speed-profile.ts';
import type { SpriteScene } from './scenes/sprite-scene.ts';
import { DEPTH, StageSprite } from './stage-sprite.ts';

const BUBBLES = 4;

/** Draws the Janitor. It shuffles on its brush, faster when it moves, and gives off bubbles. */
export class JanitorView {
  private readonly body: StageSprite;
  private readonly shadow: StageSprite;
  private readonly backing: StageSprite;
  private readonly bubbles: readonly StageSprite[];
  private readonly moving = new Fader(0.2);
  private last: Point | undefined;
  private age = 0;

  constructor(scene: SpriteScene) {
    this.shadow = new StageSprite(scene, shadowOf(janitor('keen')), DEPTH.halo);
    this.backing = new StageSprite(scene, FIGURE_BACKING, DEPTH.halo);
    this.bubbles = Array.from(
      { length: BUBBLES },
      () => new StageSprite(scene, BUBBLE, DEPTH.crew),
    );
    this.body = new StageSprite(scene, spriteFor('keen'), DEPTH.debris);
  }

  /** `seconds` is the real time since the last call. */
  show(at: Point & { readonly riding?: boolean }, seconds: number, mood: JanitorMood): void {
    const { viewport } = this.body.scene;
    const moving = this.moving.toward(distance(this.last ?? at, at) > 0, seconds);
    const age = idle((this.age += seconds * (1 + 3 * moving)));
    const size = at.riding ? 0.6 : 1;
    const lean = mood === 'glum' ? 0.2 : (0.04 + 0.08 * moving) * Math.sin(3.5 * age);
    this.last = at;
    this.body.setSprite(spriteFor(mood)).placeUpright(at, size, lean);
    this.backing.placeUpright(at, size);
    this.shadow.placeUpright(viewport.beside(at, 0.1, 0.14), size).setAlpha(0.4);
    this.bubbles.forEach((bubble, i) => {
      const life = (0.35 * age + i / BUBBLES) % 1;
      const across = (i % 2 ? 1 : -1) * (0.4 + 0.25 * life);
      bubble
        .placeUpright(viewport.beside(at, across, 0.4 - 0.6 * life), 0.4 + 0.6 * life)
        .setAlpha(mood === 'glum' ? 0 : Math.sin(Math.PI * life));
    });
  }
}

function spriteFor(mood: JanitorMood): Sprite {
  return withAura(janitor(mood), PALETTE.janitor);
}
