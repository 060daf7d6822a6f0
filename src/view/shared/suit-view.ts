import Phaser from 'phaser';
import { crewLook } from '../art/crew-looks.ts';
import { ease, mix } from '../art/noise.ts';
import { PALETTE } from '../art/palette.ts';
import { FIGURE_BACKING, shadowOf, withAura } from '../art/sprites/markers.ts';
import { DRIFT_FRAMES, suit, type Wearer } from '../art/sprites/suit.ts';
import type { Sprite } from '../art/sprites/sprite.ts';
import { idle } from './motion/reduced-motion.ts';
import type { Pose } from './motion/flight.ts';
import { angleBetween, HANDLING } from './motion/speed-profile.ts';
import type { SpriteScene } from './scenes/sprite-scene.ts';
import { Fader } from './fader.ts';
import { DEPTH, StageSprite } from './stage-sprite.ts';

/** The angle at which a limp body lies. */
export const LIMP_ANGLE = 1.25;

/** Where a figure's shadow falls on the page, in tiles. The gap is what shows that it floats. */
const SHADOW_OFFSET = { x: 0.34, y: 0.5 };
const DRIFT_FRAMES_PER_SECOND = 5;

export type SuitCondition = 'afloat' | 'cheering' | 'asleep' | 'riding' | 'limp' | 'aboard';

/**
 * Draws the astronaut or a crew member. The figure leans in its direction of travel, and at rest
 * it drifts and rolls over its shadow.
 */
export class SuitView {
  readonly body: StageSprite;
  private readonly shadow: StageSprite;
  private readonly backing: StageSprite;
  private readonly asleep = new Fader(0.3);
  private readonly riding = new Fader(0.15);
  private readonly limp = new Fader(0.6);
  private readonly aboard = new Fader(0.35);
  private lean = 0;
  private age: number;

  constructor(
    scene: SpriteScene,
    private readonly wearer: Wearer,
  ) {
    // They start at different points of the cycle, so that they do not drift in step.
    this.age = wearer === 'you' ? 0 : 1.9 * (wearer + 1);
    this.shadow = new StageSprite(scene, shadowOf(suit('you', 'afloat')), DEPTH.halo);
    this.backing = new StageSprite(scene, FIGURE_BACKING, DEPTH.halo);
    this.body = new StageSprite(
      scene,
      this.spriteFor('afloat', 0),
      wearer === 'you' ? DEPTH.astronaut : DEPTH.crew,
    );
  }

  set visible(visible: boolean) {
    this.body.visible = this.shadow.visible = this.backing.visible = visible;
  }

  /** Returns the scale at which the body is drawn, so that a carried item can match it. */
  show(
    pose: Pick<Pose, 'x' | 'y' | 'speed' | 'course'>,
    seconds: number,
    condition: SuitCondition,
  ): number {
    const asleep = ease(this.asleep.toward(condition === 'asleep', seconds));
    const riding = ease(this.riding.toward(condition === 'riding', seconds));
    const limp = ease(this.limp.toward(condition === 'limp', seconds));
    const aboard = ease(this.aboard.toward(condition === 'aboard', seconds));
    const age = idle((this.age += seconds * mix(1, 0.35, limp)));
    const { viewport } = this.body.scene;
    const ahead = pose.course + Math.PI / 2 - viewport.upright;
    const isMoving = pose.speed > 0.4 && condition === 'afloat';
    const wanted = isMoving ? ahead : LIMP_ANGLE * limp;
    const turn = angleBetween(this.lean, wanted);
    const maxTurn = HANDLING.turnRate * seconds;
    this.lean += Phaser.Math.Clamp(
      turn * (1 - Math.exp(-(isMoving ? 14 : 3) * seconds)),
      -maxTurn,
      maxTurn,
    );

    // Easing never quite arrives, so the last small angle is closed at once.
    if (Math.abs(turn) < 0.01) this.lean += angleBetween(this.lean, wanted);

    // A dead crew member is drawn on top, so that the astronaut cannot hide them.
    const depth = condition === 'limp' ? DEPTH.casualty : DEPTH.crew;
    if (this.body.depth !== depth && this.wearer !== 'you') this.body.depth = depth;

    const sway = (1 - asleep) / (1 + pose.speed);
    const fullSize = this.wearer === 'you' ? 1.12 : 1;
    const size = fullSize * mix(1, 0.72, asleep) * mix(1, 0.6, riding) * (1 - aboard);
    // Two slow waves of unlike length never quite repeat, as a body with nothing to push on would not.
    const roll = -0.22 + 0.3 * Math.sin(0.55 * age) + 0.14 * Math.sin(1.27 * age);
    const tilt = (1 - asleep) * this.lean + sway * roll;
    const hop = condition === 'cheering' ? 0.16 * Math.abs(Math.sin(7 * age)) : 0;
    const rise = 0.07 * sway * Math.sin(1.1 * age) + hop;
    const frame = Math.floor(DRIFT_FRAMES_PER_SECOND * age) % DRIFT_FRAMES;
    this.body
      .setSprite(this.spriteFor(isMoving ? 'gliding' : condition, frame))
      .placeUpright(viewport.beside(pose, 0.05 * sway * Math.sin(0.7 * age), -rise), size, tilt)
      .setAlpha(aboard < 1 ? mix(1, 0.55, riding) : 0);
    this.backing.placeUpright(this.body, size).setAlpha(this.body.alpha);
    this.shadow
      .placeUpright(
        viewport.beside(pose, SHADOW_OFFSET.x + rise, SHADOW_OFFSET.y + rise),
        0.8 * size,
        tilt,
      )
      .setAlpha(0.42 * (1 - asleep) * (1 - riding) * (1 - aboard));
    return size * this.body.legibilityScale;
  }

  private spriteFor(condition: SuitCondition | 'gliding', frame: number): Sprite {
    const { wearer } = this;
    const posture =
      condition === 'limp' || condition === 'cheering' || condition === 'gliding'
        ? condition
        : 'afloat';
    const colour = wearer === 'you' ? PALETTE.you : crewLook(wearer).colour;
    return withAura(suit(wearer, posture, condition === 'afloat' ? frame : 0), colour);
  }
}
