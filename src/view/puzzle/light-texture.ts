import Phaser from 'phaser';
import type { Pen } from '../art/shapes.ts';
import type { TileArea } from '../art/tile-area.ts';
import { blankTexture, destroyTexture, markRepainted } from '../shared/scenes/textures.ts';
import { DEPTH } from '../shared/stage-sprite.ts';

/** Light has little detail, so the resolution is low, and lower still for a very large room. */
const PIXELS_PER_TILE = 24;
const MAX_SIDE_PIXELS = 512;

/** A texture of light or darkness that lies over some tiles. Its pen's unit is the tile. */
export class LightTexture {
  readonly image: Phaser.GameObjects.Image;
  readonly pen: Pen;

  constructor(
    scene: Phaser.Scene,
    private readonly area: TileArea,
  ) {
    const { left, top, right, bottom } = area;
    const [width, height] = [right - left, bottom - top];
    const scale = Math.ceil(Math.min(PIXELS_PER_TILE, MAX_SIDE_PIXELS / Math.max(width, height)));
    const { texture, pen } = blankTexture(scene, width * scale, height * scale);
    // Smoothing a whole room on every frame is slow without a GPU.
    texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
    pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    this.pen = pen;
    this.image = scene.add
      .image(left, top, texture)
      .setOrigin(0)
      .setScale(1 / scale)
      .setDepth(DEPTH.light);
    this.image.once(Phaser.GameObjects.Events.DESTROY, () => destroyTexture(texture));
  }

  /** Makes the texture darken what lies under it instead of covering it. */
  multiply(): void {
    const { MULTIPLY } = Phaser.BlendModes;
    const { renderer } = this.image.scene;
    // Phaser detects this blend mode by loading an image, and leaves it out if the game starts
    // before the image has loaded.
    if (renderer instanceof Phaser.Renderer.Canvas.CanvasRenderer)
      renderer.blendModes[MULTIPLY] = 'multiply';
    this.image.setBlendMode(MULTIPLY);
  }

  /** Combines another texture of the same area into this one. */
  blend(other: LightTexture, operation: GlobalCompositeOperation): void {
    const { left, top, right, bottom } = this.area;
    this.pen.globalCompositeOperation = operation;
    this.pen.drawImage(other.pen.canvas, left, top, right - left, bottom - top);
    markRepainted(this.pen);
  }
}
