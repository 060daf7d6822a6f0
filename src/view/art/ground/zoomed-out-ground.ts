import type { DrawableMap } from '../../../station/drawable-map.ts';
import { TERRAINS, type Terrain } from '../../../station/terrain.ts';
import type { Theme } from '../../../station/theme.ts';
import { rgbOf, stretch, type Rgb } from '../bitmap.ts';
import { costColour } from './cost-hatch.ts';
import { THEME_COLOURS } from './theme-colours.ts';
import { TERRAIN_COLOUR } from '../palette.ts';
import type { Pen } from '../shapes.ts';
import type { TileArea } from '../tile-area.ts';

const COST_PIXEL = [-1, 0, 1].map((sign) => pixelOf(rgbOf(costColour(sign))));

/** One flat colour a tile, for a station seen from far away. */
export function paintFarGround(pen: Pen, map: DrawableMap, area: TileArea): void {
  const palette = paletteOf(map.theme);
  const image = new ImageData(area.right - area.left, area.bottom - area.top);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = area.top, i = 0; y < area.bottom; y++) {
    for (let x = area.left; x < area.right; x++, i++) {
      const terrain = map.terrainAt(x, y);
      const cost = map.paintedCostAt(x, y);
      if (cost !== undefined) pixels[i] = COST_PIXEL[Math.sign(cost - 1) + 1];
      else if (terrain !== 'space') pixels[i] = palette.get(terrain) ?? 0;
    }
  }
  pen.save();
  pen.imageSmoothingEnabled = false;
  stretch(pen, image, area.left, area.top, image.width, image.height);
  pen.restore();
}

function paletteOf(theme: Theme): Map<Terrain, number> {
  const { wall, plinth, solarCell } = THEME_COLOURS[theme];
  const colours = {
    ...TERRAIN_COLOUR,
    wall: wall[3],
    machinery: plinth[2],
    truss: wall[4],
    solar: solarCell,
  };
  return new Map(TERRAINS.map((name) => [name, pixelOf(rgbOf(colours[name]))]));
}

function pixelOf(colour: Rgb): number {
  return new Uint32Array(Uint8Array.of(...colour, 255).buffer)[0];
}
