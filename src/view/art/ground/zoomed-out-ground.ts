import type { DrawableMap } from '../../../station/drawable-map.ts';
import { TERRAINS, type Terrain } from '../../../station/terrain.ts';
import type { Theme } from '../../../station/theme.ts';
import { rgbOf, stretch, type Rgb } from '../bitmap.ts';
import { costColour } from './cost-hatch.ts';
import { ROOM_STYLES } from './room-styles.ts';
import { floorColour } from './decoration/floor-finishes.ts';
import { THEME_COLOURS } from './theme-colours.ts';
import { TERRAIN_COLOUR } from '../palette.ts';
import type { Pen } from '../shapes.ts';
import { overlap, type TileArea } from '../tile-area.ts';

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
  tintRooms(pixels, map, area);
  pen.save();
  pen.imageSmoothingEnabled = false;
  stretch(pen, image, area.left, area.top, image.width, image.height);
  pen.restore();
}

function tintRooms(pixels: Uint32Array, { theme, rooms }: DrawableMap, area: TileArea): void {
  const plating = pixelOf(floorColour(theme, ROOM_STYLES.passage.finish));
  for (const { kind, x, y, width, height } of rooms) {
    const part = overlap(area, { left: x, top: y, right: x + width, bottom: y + height });
    if (!part) continue;
    const tint = pixelOf(floorColour(theme, ROOM_STYLES[kind].finish));
    for (let row = part.top; row < part.bottom; row++) {
      const start = (row - area.top) * (area.right - area.left) - area.left;
      for (let i = start + part.left; i < start + part.right; i++)
        if (pixels[i] === plating) pixels[i] = tint;
    }
  }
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
  const palette = new Map(TERRAINS.map((name) => [name, pixelOf(rgbOf(colours[name]))]));
  return palette.set('plating', pixelOf(floorColour(theme, ROOM_STYLES.passage.finish)));
}

function pixelOf(colour: Rgb): number {
  return new Uint32Array(Uint8Array.of(...colour, 255).buffer)[0];
}
