import type { Point } from '../../../pathfinding/index.ts';
import { stretch, type Rgb } from '../bitmap.ts';
import { ease } from '../noise.ts';
import type { Pen } from '../shapes.ts';
import type { TileArea } from '../tile-area.ts';

/** A tile's worth of light or shade, with its edges blurred. */
export interface LightPool {
  readonly colour: Rgb;
  readonly strength: number;
  /** How far it fades out, either side of the tile's edge. */
  readonly blur: number;
  /** How far it falls down and to the right. */
  readonly drop: number;
}

/** A pool of light, and the top left corner of the tile that it comes from. */
export interface LightSource extends Point {
  readonly pool: LightPool;
}

/**
 * Adds up the pools at a few samples per tile and scales the result up, which is far faster than
 * blurring each one.
 */
export function paintLightPools(
  pen: Pen,
  area: TileArea,
  samples: number,
  sources: readonly LightSource[],
): void {
  // The spare tile all round gives the stretch something to blend with at the chunk's edge.
  const left = area.left - 1;
  const top = area.top - 1;
  const width = (area.right + 1 - left) * samples;
  const height = (area.bottom + 1 - top) * samples;
  const sums = new Float32Array(width * height * 4);
  const across = new Float32Array(width);

  for (const { pool, x, y } of sources) {
    const { colour, strength, blur, drop } = pool;
    const fromX = x - left + drop / 2;
    const fromY = y - top + drop;
    const cover = (sample: number, from: number): number => {
      const along = (sample + 0.5) / samples - from + blur;
      return ease(along / (2 * blur)) - ease((along - 1) / (2 * blur));
    };
    const firstColumn = Math.max(0, Math.floor((fromX - blur) * samples));
    const endColumn = Math.min(width, (fromX + 1 + blur) * samples);
    for (let column = firstColumn; column < endColumn; column++)
      across[column] = cover(column, fromX);
    const endRow = Math.min(height, (fromY + 1 + blur) * samples);
    for (let row = Math.max(0, Math.floor((fromY - blur) * samples)); row < endRow; row++) {
      const rowStrength = strength * cover(row, fromY);
      for (let column = firstColumn; column < endColumn; column++) {
        const alpha = rowStrength * across[column];
        const i = (row * width + column) * 4;
        sums[i] += colour[0] * alpha;
        sums[i + 1] += colour[1] * alpha;
        sums[i + 2] += colour[2] * alpha;
        sums[i + 3] += alpha;
      }
    }
  }

  const image = new ImageData(width, height);
  const { data } = image;
  for (let i = 0; i < sums.length; i += 4) {
    const alpha = sums[i + 3];
    if (alpha === 0) continue;
    for (let channel = i; channel < i + 3; channel++) data[channel] = sums[channel] / alpha;
    // Overlapping lamps level off, so that the plates still show through them.
    data[i + 3] = (alpha / Math.sqrt(1 + alpha * alpha * 1.2)) * 255;
  }
  stretch(pen, image, left, top, width / samples, height / samples);
}
