import Phaser from 'phaser';
import { DEFAULT_THEME, type Theme } from '../../../station/theme.ts';
import { isOccluded, paintSky, paintStar } from '../../art/sky/paint-sky.ts';
import type { Viewport } from '../../camera/viewport.ts';
import { ambient, prefersReducedMotion } from '../motion/reduced-motion.ts';
import { bakeSprite, blankTexture, discard } from './textures.ts';

const STAR_COUNT = 70;

interface Star {
  readonly image: Phaser.GameObjects.Image;
  /** Its place when nothing has moved, as a share of the canvas. */
  readonly x: number;
  readonly y: number;
  /** From 0 to 1: nearer stars are larger and slide faster. */
  readonly nearness: number;
}

/** Space behind the station: a static backdrop, and stars that drift in parallax. */
export class SkyScene extends Phaser.Scene {
  theme: Theme = DEFAULT_THEME;
  /**
   * Pauses the stars' drift and twinkle. They lie all over the screen, so each step of theirs has the
   * browser compose all of it again, which can make a frame of a move late.
   */
  isHeldStill = false;
  private seconds = 0;
  private sky: Phaser.GameObjects.Image | undefined;
  private bakedTheme: Theme | undefined;
  private stars: Star[] = [];

  constructor(private readonly viewport: Viewport) {
    super('sky');
  }

  create(): void {
    const texture = bakeSprite(this, 1, 24, paintStar);
    const random = new Phaser.Math.RandomDataGenerator(['stars']);
    this.stars = Array.from({ length: STAR_COUNT }, () => ({
      image: this.add.image(0, 0, texture),
      x: random.frac(),
      y: random.frac(),
      nearness: random.frac() ** 2,
    }));
  }

  override update(_: number, elapsed: number): void {
    if (!this.isHeldStill) this.seconds += elapsed / 1000;
    const time = 1000 * ambient(this.seconds);
    const { width, height, origin, pixelRatio } = this.viewport;
    const { sky, theme } = this;
    if (this.bakedTheme !== theme || sky?.width !== width || sky.height !== height)
      this.bakeSky(width, height);
    const motion = prefersReducedMotion() ? 0 : 1;
    const drift = (time / 40) * pixelRatio;
    for (const { image, x, y, nearness } of this.stars) {
      const depth = motion * (0.02 + 0.1 * nearness);
      const size = (4 + 7 * nearness) * pixelRatio;
      image
        .setPosition(
          Phaser.Math.Wrap(x * width + (origin.x - drift) * depth, -size, width + size),
          Phaser.Math.Wrap(y * height + origin.y * depth, -size, height + size),
        )
        .setDisplaySize(size, size)
        .setAlpha(0.65 + 0.3 * Math.sin(time / 900 + 40 * x))
        .setVisible(!isOccluded(theme, image.x, image.y, width, height));
    }
  }

  private bakeSky(width: number, height: number): void {
    if (this.sky) discard(this.sky);
    const { texture, pen } = blankTexture(this, width, height);
    this.bakedTheme = this.theme;
    paintSky(pen, this.theme, width, height);
    this.sky = this.add.image(0, 0, texture).setOrigin(0).setDepth(-1);
  }
}
