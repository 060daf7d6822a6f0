import Phaser from 'phaser';
import type { Viewport } from '../camera/viewport.ts';
import { CLEARED } from './baking.ts';

/** Holds things that change or move over the ground. Its unit is the tile. */
export class DeckScene extends Phaser.Scene {
  constructor(
    key: string,
    readonly viewport: Viewport,
  ) {
    super(key);
  }

  create(): void {
    this.events.on(Phaser.Scenes.Events.POST_UPDATE, () => {
      const { scale, upright, width, height } = this.viewport;
      const { x, y } = this.viewport.fromCanvas({ x: width / 2, y: height / 2 });
      this.cameras.main.setZoom(scale).setRotation(-upright).centerOn(x, y);
    });
    // Sprites are baked for the closest zoom; without mipmaps they sparkle from further out.
    this.events.on(Phaser.Scenes.Events.PRE_RENDER, () => this.setSmoothing('medium'));
    this.events.on(Phaser.Scenes.Events.RENDER, () => this.setSmoothing('low'));
  }

  /** Makes way for another level. */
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
