import type { DeckPlan } from '../../../station/deck-plan.ts';
import type { RoomKind } from '../../../station/room.ts';
import { TERRAINS } from '../../../station/terrain.ts';
import { rgbOf, stretch } from '../bitmap.ts';
import { costColour } from './cost-hatch.ts';
import { TERRAIN_COLOUR } from '../palette.ts';
import type { Pen } from '../shapes.ts';
import { overlap, type TileArea } from '../tile-area.ts';

/** The floors as they look under their lamps. */
const ROOM_COLOUR: Partial<Record<RoomKind, string>> = {
  cryo: '#78808f',
  garden: '#7c7f5e',
  reactor: '#7f6f78',
  cargo: '#8d785c',
  lab: '#918c8a',
  bridge: '#777083',
  quarters: '#94735f',
  dock: '#7b7770',
};
const COLOUR = { ...TERRAIN_COLOUR, plating: '#807272', solar: '#213c84' };
const TERRAIN_PIXEL = new Map(TERRAINS.map((name) => [name, pixelOf(COLOUR[name])]));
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
  tintRooms(pixels, plan, area);
  pen.save();
  pen.imageSmoothingEnabled = false;
  stretch(pen, image, area.left, area.top, image.width, image.height);
  pen.restore();
}

function tintRooms(pixels: Uint32Array, { rooms }: DeckPlan, area: TileArea): void {
  const plating = TERRAIN_PIXEL.get('plating');
  for (const { kind, x, y, width, height } of rooms) {
    const part = overlap(area, { left: x, top: y, right: x + width, bottom: y + height });
    if (!part) continue;
    const tint = pixelOf(ROOM_COLOUR[kind] ?? COLOUR.plating);
    for (let row = part.top; row < part.bottom; row++) {
      const start = (row - area.top) * (area.right - area.left) - area.left;
      for (let i = start + part.left; i < start + part.right; i++)
        if (pixels[i] === plating) pixels[i] = tint;
    }
  }
}

function pixelOf(colour: string): number {
  return new Uint32Array(Uint8Array.of(...rgbOf(colour), 255).buffer)[0];
}
