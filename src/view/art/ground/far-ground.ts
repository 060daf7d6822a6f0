import type { DeckPlan } from '../../../station/deck-plan.ts';
import { TERRAINS } from '../../../station/terrain.ts';
import { rgbOf, stretch } from '../bitmap.ts';
import { costColour } from './cost-hatch.ts';
import { TERRAIN_COLOUR } from '../palette.ts';
import type { Pen } from '../shapes.ts';
import type { TileArea } from '../tile-area.ts';

const TERRAIN_PIXEL = new Map(TERRAINS.map((name) => [name, pixelOf(TERRAIN_COLOUR[name])]));
const COST_PIXEL = [-1, 0, 1].map((sign) => pixelOf(costColour(sign)));

/** One flat colour a tile, for a station seen from far away. */
export function paintFarGround(pen: Pen, plan: DeckPlan, area: TileArea): void {
  const image = new ImageData(area.right - area.left, area.bottom - area.top);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = area.top, i = 0; y < area.bottom; y++) {
    for (let x = area.left; x < area.right; x++, i++) {
      const terrain = plan.terrainAt(x, y);
      const cost = plan.paintedCostAt(x, y);
      if (cost !== undefined) pixels[i] = COST_PIXEL[Math.sign(cost - 1) + 1];
      else if (terrain !== 'space') pixels[i] = TERRAIN_PIXEL.get(terrain) ?? 0;
    }
  }
  pen.save();
  pen.imageSmoothingEnabled = false;
  stretch(pen, image, area.left, area.top, image.width, image.height);
  pen.restore();
}

function pixelOf(colour: string): number {
  return new Int32Array(Uint8Array.of(...rgbOf(colour), 255).buffer)[0];
}
