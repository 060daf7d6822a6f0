import type Phaser from 'phaser';
import { releaseCanvas, scratchPen } from '../../art/bitmap.ts';
import type { Pen } from '../../art/shapes.ts';

/** The event that a scene emits after it has destroyed its sprites. */
export const CLEARED = 'cleared';

let textureCount = 0;
const repaintCounts = new WeakMap<object, number>();

/** Call after drawing on a texture that has already been shown, so that the stage shows it anew. */
export function markRepainted({ canvas }: Pen): void {
  repaintCounts.set(canvas, repaintCountOf(canvas) + 1);
}

export function repaintCountOf(canvas: object): number {
  return repaintCounts.get(canvas) ?? 0;
}

type Bitmap = HTMLCanvasElement | OffscreenCanvas;

const halves = new WeakMap<object, OffscreenCanvas>();

/**
 * A texture halved until it is drawn at half its size or more, so that its detail does not sparkle. The
 * canvas's own 'medium' smoothing does the same, but without a GPU it takes several times as long.
 */
export function mipmapOf(image: Bitmap, scale: number): Bitmap {
  if (scale >= 0.5 || image.width < 4 || image.height < 4 || repaintCountOf(image) > 0)
    return image;
  if (!halves.has(image)) {
    const pen = scratchPen(Math.ceil(image.width / 2), Math.ceil(image.height / 2));
    pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
    halves.set(image, pen.canvas);
  }
  return mipmapOf(halves.get(image)!, 2 * scale);
}

/** A blank texture to draw on. Phaser's own canvas textures keep a second copy of every pixel. */
export function blankTexture(
  scene: Phaser.Scene,
  width: number,
  height: number,
): { texture: Phaser.Textures.Texture; pen: Pen } {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const texture = scene.textures.create(`baked-${textureCount++}`, canvas)!;
  texture.add('__BASE', 0, 0, 0, width, height);
  return { texture, pen: canvas.getContext('2d')! };
}

/** Bakes art that is drawn round the origin, in a box `span` units and `pixels` wide. */
export function bakeSprite(
  scene: Phaser.Scene,
  span: number,
  pixels: number,
  paint: (pen: Pen) => void,
  height: number = span,
): Phaser.Textures.Texture {
  const rows = Math.ceil((pixels * height) / span);
  const { texture, pen } = blankTexture(scene, pixels, rows);
  pen.setTransform(pixels / span, 0, 0, rows / height, pixels / 2, rows / 2);
  paint(pen);
  scene.events.once(CLEARED, () => destroyTexture(texture));
  return texture;
}

/** Destroys an image together with the texture that was baked for it. */
export function discard(image: Phaser.GameObjects.Image): void {
  const { texture } = image;
  image.destroy();
  destroyTexture(texture);
}

/** Phaser frees only the canvases that it made itself. */
export function destroyTexture(texture: Phaser.Textures.Texture): void {
  const canvas = texture.getSourceImage();
  texture.destroy();
  releaseCanvas(canvas);
  for (let half = halves.get(canvas); half; half = halves.get(half)) releaseCanvas(half);
}

/** Converts a '#rrggbb' colour to the number that Phaser's shapes take. */
export function colourNumber(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}
