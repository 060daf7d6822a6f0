import Phaser from 'phaser';
import type { Pen } from '../art/shapes.ts';
import type { TileArea } from '../art/tile-area.ts';
import { blankTexture, destroyTexture } from '../shared/scenes/textures.ts';
import { DEPTH } from '../shared/stage-sprite.ts';

/** Light has little detail, so a sheet is coarse, and coarser still over a very large room. */
const PIXELS_PER_TILE = 24;
const LONGEST_SIDE = 512;

/** A blank picture of light or dark that lies over some tiles. Its pen's unit is the tile. */
export class LightTexture {
  readonly image: Phaser.GameObjects.Image;
  readonly pen: Pen;

  constructor(
    scene: Phaser.Scene,
    private readonly area: TileArea,
  ) {
    const { left, top, right, bottom } = area;
    const [width, height] = [right - left, bottom - top];
    const scale = Math.ceil(Math.min(PIXELS_PER_TILE, LONGEST_SIDE / Math.max(width, height)));
    const { texture, pen } = blankTexture(scene, width * scale, height * scale);
    // Smoothing a whole room on every frame is dear in software.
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

  /** Has it darken what lies under it, in place of covering it. */
  multiply(): void {
    const { MULTIPLY } = Phaser.BlendModes;
    const { renderer } = this.image.scene;
    // Phaser tests for this mode by loading an image, and a game that starts sooner goes without.
    if (renderer instanceof Phaser.Renderer.Canvas.CanvasRenderer)
      renderer.blendModes[MULTIPLY] = 'multiply';
    this.image.setBlendMode(MULTIPLY);
  }

  /** Combines another sheet of the same area into this one. */
  blend(other: LightTexture, operation: GlobalCompositeOperation): void {
    const { left, top, right, bottom } = this.area;
    this.pen.globalCompositeOperation = operation;
    this.pen.drawImage(other.pen.canvas, left, top, right - left, bottom - top);
  }
}
