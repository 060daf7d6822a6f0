import Phaser from 'phaser';
import type { Viewport } from '../camera/viewport.ts';

/** Holds everything that moves over the ground. Its unit is the tile. */
export class DeckScene extends Phaser.Scene {
  constructor(private readonly viewport: Viewport) {
    super('deck');
  }

  create(): void {
    this.events.on(Phaser.Scenes.Events.POST_UPDATE, () => {
      const { origin, scale, width, height } = this.viewport;
      this.cameras.main
        .setZoom(scale)
        .centerOn((width / 2 - origin.x) / scale, (height / 2 - origin.y) / scale);
    });
    // Sprites are baked for the closest zoom; without mipmaps they sparkle from further out.
    this.events.on(Phaser.Scenes.Events.PRE_RENDER, () => this.setSmoothing('medium'));
    this.events.on(Phaser.Scenes.Events.RENDER, () => this.setSmoothing('low'));
  }

  private setSmoothing(quality: ImageSmoothingQuality): void {
    (this.game.context as CanvasRenderingContext2D).imageSmoothingQuality = quality;
  }
}
