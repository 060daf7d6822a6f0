import { rgbOf, stretch, type Rgb } from '../bitmap.ts';
import { lampSide } from './hull.ts';
import { stepTo } from './neighbours.ts';
import { ease } from '../noise.ts';
import type { Pen } from '../shapes.ts';
import type { Site } from './site.ts';
import type { Terrain } from '../../../station/terrain.ts';

/** A tile's worth of light or shade, with its edges blurred. */
interface Spill {
  readonly colour: Rgb;
  readonly strength: number;
  /** How far it fades out, either side of the tile's edge. */
  readonly blur: number;
  /** How far it falls down and to the right. */
  readonly drop: number;
}

const SHADOW = rgbOf('#0c0e24');
const LAMPLIGHT: Spill = { colour: rgbOf('#ffdcaa'), strength: 1.8, blur: 1.45, drop: 0 };
const SPILLS: Partial<Record<Terrain, Spill>> = {
  wall: { colour: SHADOW, strength: 0.85, blur: 0.45, drop: 0.14 },
  machinery: { colour: SHADOW, strength: 0.7, blur: 0.26, drop: 0.1 },
  wreckage: { colour: rgbOf('#38221c'), strength: 0.85, blur: 0.24, drop: 0 },
  magnet: { colour: rgbOf('#9a62ff'), strength: 0.5, blur: 0.6, drop: 0 },
  tube: { colour: rgbOf('#58d4f0'), strength: 0.26, blur: 0.5, drop: 0 },
};

/**
 * Lays shadows, scorching and pools of light on the deck painted so far. They are summed at a few
 * samples a tile and stretched, which costs far less than a blur or a gradient apiece.
 */
export function paintLighting(pen: Pen, site: Site, pixelsPerTile: number): void {
  const samples = Math.min(10, Math.ceil(pixelsPerTile / 9));
  // The spare tile all round gives the stretch something to blend with at the chunk's edge.
  const left = site.area.left - 1;
  const top = site.area.top - 1;
  const width = (site.area.right + 1 - left) * samples;
  const height = (site.area.bottom + 1 - top) * samples;
  const sums = new Float32Array(width * height * 4);
  const across = new Float32Array(width);

  const add = ({ colour, strength, blur, drop }: Spill, x: number, y: number): void => {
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
  };

  site.eachTile(3, (x, y) => {
    const terrain = site.terrainAt(x, y);
    const spill = SPILLS[terrain];
    if (spill) add(spill, x, y);
    const side = terrain === 'wall' ? lampSide(site, x, y) : undefined;
    if (side === undefined) return;
    const [dx, dy] = stepTo(side);
    add(LAMPLIGHT, x + dx * 0.55, y + dy * 0.55);
  });

  const image = new ImageData(width, height);
  const { data } = image;
  for (let i = 0; i < sums.length; i += 4) {
    const alpha = sums[i + 3];
    if (alpha === 0) continue;
    for (let channel = i; channel < i + 3; channel++) data[channel] = sums[channel] / alpha;
    // Overlapping lamps level off, so that the plates still show through them.
    data[i + 3] = (alpha / Math.sqrt(1 + alpha * alpha * 1.2)) * 255;
  }
  pen.save();
  pen.globalCompositeOperation = 'source-atop';
  stretch(pen, image, left, top, width / samples, height / samples);
  pen.restore();
}
