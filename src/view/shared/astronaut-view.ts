import Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import type { Item } from '../../station/fixture.ts';
import { PALETTE } from '../art/palette.ts';
import { glow } from '../art/sprites/sprite.ts';
import { DRAG_PLATE, POWER_CELL } from '../art/sprites/fixtures.ts';
import { DeathMarker } from './death-marker.ts';
import { Fader } from './fader.ts';
import { DEPTH, StageSprite, textureOf } from './stage-sprite.ts';
import { SuitView, type SuitCondition } from './suit-view.ts';
import { prefersReducedMotion } from './motion/reduced-motion.ts';
import type { Pose } from './motion/flight.ts';
import type { SpriteScene } from './scenes/sprite-scene.ts';

/** The change of velocity, in tiles a second, that one puff of the thruster stands for. */
const VELOCITY_CHANGE_PER_PUFF = 0.8;
/**
 * The raised hand's offset from the middle of an upright suit. It is on the left, because crew who
 * share the tile are drawn to the right.
 */
const HAND_OFFSET_TILES = { x: -0.42, y: -0.26 };

interface AstronautLook {
  readonly carrying: Item | undefined;
  /** Between decks, in a shaft. */
  readonly riding: boolean;
  readonly status: 'alive' | 'suffocated' | 'aboard';
}

const CONDITION: Record<AstronautLook['status'], SuitCondition> = {
  alive: 'afloat',
  suffocated: 'limp',
  aboard: 'aboard',
};

/** The player's figure. It can hold one thing, and puffs when its velocity changes. */
export class AstronautView {
  private readonly suit: SuitView;
  private readonly deathMarker: DeathMarker;
  private readonly heldItem: StageSprite;
  private readonly heldGlow: StageSprite;
  private readonly holding = new Fader(0.2);
  private readonly puffs: Phaser.GameObjects.Particles.ParticleEmitter;
  /** The velocity at the last puff. */
  private velocity: Point = { x: 0, y: 0 };

  constructor(scene: SpriteScene) {
    const puff = textureOf(scene, glow('#ffffff', 1));
    const { width } = puff.get();
    this.puffs = scene.add
      .particles(0, 0, puff, {
        emitting: false,
        lifespan: 520,
        scale: { start: 0.28 / width, end: 0.8 / width },
        alpha: { start: 0.9, end: 0 },
      })
      .setDepth(DEPTH.thrust);
    this.suit = new SuitView(scene, 'you');
    this.deathMarker = new DeathMarker(scene, 'NO AIR');
    this.heldGlow = new StageSprite(scene, glow(PALETTE.power, 2.4), DEPTH.ghost);
    this.heldItem = new StageSprite(scene, POWER_CELL, DEPTH.astronaut);
  }

  show(pose: Pose, seconds: number, { carrying, riding, status }: AstronautLook): void {
    const condition = riding && status === 'alive' ? 'riding' : CONDITION[status];
    const size = this.suit.show(pose, seconds, condition);
    this.deathMarker.show(pose, status === 'suffocated', seconds);
    const { body } = this.suit;
    const hand = new Phaser.Math.Vector2(HAND_OFFSET_TILES)
      .scale(size)
      .rotate(body.rotation)
      .add(body);
    const held = this.holding.toward(carrying !== undefined, seconds);
    if (carrying) {
      this.heldItem.setSprite(carrying === 'cell' ? POWER_CELL : DRAG_PLATE);
      this.heldGlow.setVisible(carrying === 'cell');
    }
    for (const sprite of [this.heldGlow, this.heldItem]) {
      sprite
        .copyPosition(hand)
        .setRotation(body.rotation - 0.2)
        .setAlpha(held * body.alpha)
        .setRelativeSize(0.68 * size);
    }
    if (condition === 'afloat' && !prefersReducedMotion()) this.thrust(pose);
  }

  private thrust({ x, y, speed, course }: Pose): void {
    const velocity = { x: speed * Math.cos(course), y: speed * Math.sin(course) };
    const push = new Phaser.Math.Vector2(velocity).subtract(this.velocity);
    if (push.length() < VELOCITY_CHANGE_PER_PUFF) return;
    this.velocity = velocity;
    push.normalize().rotate(Phaser.Math.FloatBetween(-0.3, 0.3));
    const puff = this.puffs.emitParticleAt(x - 0.3 * push.x, y - 0.3 * push.y, 1);
    if (!puff) return;
    puff.velocityX = 0.25 * velocity.x - 2 * push.x;
    puff.velocityY = 0.25 * velocity.y - 2 * push.y;
  }
}
