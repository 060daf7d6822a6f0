import Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import { paintAstronaut, paintGlow, paintHalo } from '../art/astronaut.ts';
import { MAX_TILE_SIZE } from '../camera/viewport.ts';
import type { Pose } from '../motion/flight.ts';
import { angleBetween, HANDLING } from '../motion/speed.ts';
import { bakeSprite } from '../scenes/baking.ts';

const SUIT_SPAN = 1.2;
const SUIT_SCALE = 1.25;
const HALO_SPAN = 2.8;
const PUFF_PIXELS = 32;
/** The change of velocity, in tiles a second, that one puff of the thruster stands for. */
const PUFF_KICK = 0.8;

/** The player's figure: it leans into its course, bobs at rest and puffs when its velocity changes. */
export class Astronaut {
  private readonly suit: Phaser.GameObjects.Image;
  private readonly halo: Phaser.GameObjects.Image;
  private readonly puffs: Phaser.GameObjects.Particles.ParticleEmitter;
  /** The velocity at the last puff. */
  private velocity: Point = { x: 0, y: 0 };
  private lean = 0;
  private age = 0;

  constructor(scene: Phaser.Scene) {
    const pixels = Math.ceil(SUIT_SPAN * SUIT_SCALE * MAX_TILE_SIZE * devicePixelRatio);
    const halo = bakeSprite(scene, HALO_SPAN, pixels, paintHalo);
    const puff = bakeSprite(scene, 1, PUFF_PIXELS, (pen) => paintGlow(pen, '#ffffff'));
    this.halo = scene.add.image(0, 0, halo).setDisplaySize(HALO_SPAN, HALO_SPAN).setDepth(10);
    this.puffs = scene.add
      .particles(0, 0, puff, {
        emitting: false,
        lifespan: 520,
        scale: { start: 0.28 / PUFF_PIXELS, end: 0.8 / PUFF_PIXELS },
        alpha: { start: 0.9, end: 0 },
      })
      .setDepth(10);
    this.suit = scene.add
      .image(0, 0, bakeSprite(scene, SUIT_SPAN, pixels, paintAstronaut))
      .setDisplaySize(SUIT_SPAN * SUIT_SCALE, SUIT_SPAN * SUIT_SCALE)
      .setDepth(11);
  }

  show(pose: Pose, seconds: number): void {
    this.age += seconds;
    const underWay = pose.speed > 0.4;
    const turn = angleBetween(this.lean, underWay ? pose.course + Math.PI / 2 : 0);
    const most = HANDLING.turnRate * seconds;
    const ease = 1 - Math.exp(-(underWay ? 14 : 3) * seconds);
    this.lean += Phaser.Math.Clamp(turn * ease, -most, most);

    const calm = 1 / (1 + pose.speed);
    this.suit
      .setPosition(pose.x, pose.y + 0.045 * calm * Math.sin(2.1 * this.age))
      .setRotation(this.lean + 0.1 * calm * Math.sin(1.3 * this.age));
    this.halo.setPosition(pose.x, pose.y);
    this.thrust(pose);
  }

  private thrust({ x, y, speed, course }: Pose): void {
    const velocity = { x: speed * Math.cos(course), y: speed * Math.sin(course) };
    const push = new Phaser.Math.Vector2(velocity).subtract(this.velocity);
    if (push.length() < PUFF_KICK) return;
    this.velocity = velocity;
    push.normalize().rotate(Phaser.Math.FloatBetween(-0.3, 0.3));
    const puff = this.puffs.emitParticleAt(x - 0.3 * push.x, y - 0.3 * push.y, 1);
    if (!puff) return;
    puff.velocityX = 0.25 * velocity.x - 2 * push.x;
    puff.velocityY = 0.25 * velocity.y - 2 * push.y;
  }
}
