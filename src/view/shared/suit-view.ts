import Phaser from 'phaser';
import { ease, mix } from '../art/noise.ts';
import { PALETTE } from '../art/palette.ts';
import { halo, hoop } from '../art/sprites/markers.ts';
import { suit, type Wearer } from '../art/sprites/suit.ts';
import { idle } from './motion/reduced-motion.ts';
import type { Pose } from './motion/flight.ts';
import { angleBetween, HANDLING } from './motion/speed-profile.ts';
import type { SpriteScene } from './scenes/sprite-scene.ts';
import { Fader } from './fader.ts';
import { DEPTH, StageSprite } from './stage-sprite.ts';

/** The angle at which a limp body lies. */
export const LIMP_ANGLE = 1.25;

export type SuitCondition = 'afloat' | 'cheering' | 'asleep' | 'riding' | 'limp' | 'aboard';

/**
 * Draws the astronaut or a crew member. The figure leans in its direction of travel, and bobs at
 * rest.
 */
export class SuitView {
  readonly body: StageSprite;
  private readonly halo: StageSprite;
  private readonly hoop: StageSprite;
  private readonly asleep = new Fader(0.3);
  private readonly riding = new Fader(0.15);
  private readonly limp = new Fader(0.6);
  private readonly aboard = new Fader(0.35);
  private lean = 0;
  private age = 0;

  constructor(
    scene: SpriteScene,
    private readonly wearer: Wearer,
  ) {
    this.halo = new StageSprite(scene, halo(PALETTE[wearer]), DEPTH.halo);
    this.hoop = new StageSprite(scene, hoop(wearer), DEPTH.halo);
    this.body = new StageSprite(
      scene,
      suit(wearer, 'afloat'),
      wearer === 'you' ? DEPTH.astronaut : DEPTH.crew,
    );
  }

  set visible(visible: boolean) {
    this.body.visible = this.halo.visible = this.hoop.visible = visible;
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
    if (this.body.depth !== depth && this.wearer === 'crew') this.body.depth = depth;

    const sway = (1 - asleep) / (1 + pose.speed);
    const size = mix(1, 0.72, asleep) * mix(1, 0.6, riding) * (1 - aboard);
    const tilt = (1 - asleep) * this.lean + mix(0.1, 0.35, limp) * sway * Math.sin(1.3 * age);
    const hop = condition === 'cheering' ? 0.16 * Math.abs(Math.sin(7 * age)) : 0;
    this.body
      .setSprite(
        suit(this.wearer, condition === 'limp' || condition === 'cheering' ? condition : 'afloat'),
      )
      .placeUpright(viewport.beside(pose, 0, 0.045 * sway * Math.sin(2.1 * age) - hop), size, tilt)
      .setAlpha(aboard < 1 ? mix(1, 0.55, riding) : 0);
    const ringAlpha = (1 - asleep) * (1 - aboard);
    const ringSize = size * (this.wearer === 'you' ? 1 : 0.9);
    this.halo.placeUpright(pose, ringSize).setAlpha(ringAlpha);
    this.hoop.placeUpright(pose, ringSize).setAlpha(0.85 * ringAlpha);
    return size * this.body.legibilityScale;
  }
}
