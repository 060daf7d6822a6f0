import { releaseCanvas, scratchPen } from '../bitmap.ts';
import type { Pen } from '../shapes.ts';

type Trait = string | number | boolean;

/** Paints the tile from (0, 0) to (1, 1), from its traits and nothing else. */
type TilePainter<Traits extends Trait[]> = (pen: Pen, ...traits: Traits) => void;

export type TileStamp = <Traits extends Trait[]>(
  x: number,
  y: number,
  painter: TilePainter<Traits>,
  ...traits: Traits
) => void;

/** Above this size a chunk holds so few tiles that caching their images does not pay. */
const MAX_CACHED_TILE_PIXELS = 80;
const MAX_CACHED_IMAGES = 2000;

const cache = new Map<object, Map<string, ImageBitmap>>();
let cachedCount = 0;

/**
 * Puts images on tiles, each clipped to its own tile so that it cannot depend on where a chunk
 * ends. Small ones are painted once and copied, which is what makes their detail affordable.
 */
export function stamper(pen: Pen, pixelsPerTile: number): TileStamp {
  if (cachedCount > MAX_CACHED_IMAGES) {
    for (const images of cache.values()) for (const image of images.values()) image.close();
    cache.clear();
    cachedCount = 0;
  }
  return (x, y, painter, ...traits) => {
    if (pixelsPerTile <= MAX_CACHED_TILE_PIXELS) {
      pen.drawImage(cachedImage(painter, traits, pixelsPerTile), x, y, 1, 1);
      return;
    }
    pen.save();
    pen.translate(x, y);
    pen.beginPath();
    pen.rect(0, 0, 1, 1);
    pen.clip();
    painter(pen, ...traits);
    pen.restore();
  };
}

function cachedImage<Traits extends Trait[]>(
  painter: TilePainter<Traits>,
  traits: Traits,
  size: number,
): ImageBitmap {
  let images = cache.get(painter);
  if (!images) cache.set(painter, (images = new Map()));
  const key = `${size},${traits.join()}`;
  const known = images.get(key);
  if (known) return known;
  const pen = scratchPen(size, size);
  pen.scale(size, size);
  painter(pen, ...traits);
  const image = pen.canvas.transferToImageBitmap();
  releaseCanvas(pen.canvas);
  images.set(key, image);
  cachedCount++;
  return image;
}
