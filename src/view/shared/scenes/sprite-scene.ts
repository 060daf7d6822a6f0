import Phaser from 'phaser';
import type { Viewport } from '../../camera/viewport.ts';
import { CLEARED } from './textures.ts';

/** Holds things that change or move over the ground. Its unit is the tile. */
export class SpriteScene extends Phaser.Scene {
  constructor(
    key: string,
    readonly viewport: Viewport,
  ) {
    super(key);
  }

  create(): void {
    // Phaser times tweens by `Date.now()`, which goes back or leaps when the system clock is set.
    this.events.on(Phaser.Scenes.Events.PRE_UPDATE, (_: number, elapsed: number) => {
      this.tweens.getDelta = (): number => elapsed;
    });
    this.events.on(Phaser.Scenes.Events.POST_UPDATE, () => {
      const { scale, upright, width, height } = this.viewport;
      const { x, y } = this.viewport.fromCanvas({ x: width / 2, y: height / 2 });
      this.cameras.main.setZoom(scale).setRotation(-upright).centerOn(x, y);
    });
    // Sprites are baked for the closest zoom; without mipmaps they sparkle from further out.
    this.events.on(Phaser.Scenes.Events.PRE_RENDER, () => this.setSmoothing('medium'));
    this.events.on(Phaser.Scenes.Events.RENDER, () => this.setSmoothing('low'));
  }

  /** A tween that repeats for ever is idle motion, and does not count. */
  get isTweening(): boolean {
    return this.tweens.tweens.some((tween) => !tween.isInfinite);
  }

  /** Destroys every sprite, tween and timer, ready for another level. */
  clear(): void {
    this.tweens.killAll();
    this.time.removeAllEvents();
    for (const child of this.children.getAll()) child.destroy();
    this.events.emit(CLEARED);
  }

  private setSmoothing(quality: ImageSmoothingQuality): void {
    (this.game.context as CanvasRenderingContext2D).imageSmoothingQuality = quality;
  }
}
