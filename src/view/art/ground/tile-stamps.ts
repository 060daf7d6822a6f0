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

/** Above this a chunk holds too few tiles for their pictures to repeat. */
const LARGEST_KEPT = 80;
const MOST_KEPT = 2000;

const kept = new Map<object, Map<string, ImageBitmap>>();
let keptCount = 0;

/**
 * Puts pictures on tiles, each clipped to its own tile so that it cannot depend on where a chunk
 * ends. Small ones are painted once and copied, which is what makes their detail affordable.
 */
export function stamper(pen: Pen, pixelsPerTile: number): TileStamp {
  if (keptCount > MOST_KEPT) {
    for (const pictures of kept.values()) for (const picture of pictures.values()) picture.close();
    kept.clear();
    keptCount = 0;
  }
  return (x, y, painter, ...traits) => {
    if (pixelsPerTile <= LARGEST_KEPT) {
      pen.drawImage(pictureOf(painter, traits, pixelsPerTile), x, y, 1, 1);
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

function pictureOf<Traits extends Trait[]>(
  painter: TilePainter<Traits>,
  traits: Traits,
  size: number,
): ImageBitmap {
  let pictures = kept.get(painter);
  if (!pictures) kept.set(painter, (pictures = new Map()));
  const key = `${size},${traits.join()}`;
  const known = pictures.get(key);
  if (known) return known;
  const pen = scratchPen(size, size);
  pen.scale(size, size);
  painter(pen, ...traits);
  const picture = pen.canvas.transferToImageBitmap();
  releaseCanvas(pen.canvas);
  pictures.set(key, picture);
  keptCount++;
  return picture;
}
