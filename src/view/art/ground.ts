import type { DeckPlan } from '../../station/deck-plan.ts';
import { TERRAIN_COLOUR } from './palette.ts';
import type { TileArea } from './tile-area.ts';

export const GROUND_REACH = 3;

export function paintGround(
  pen: CanvasRenderingContext2D,
  plan: DeckPlan,
  area: TileArea,
  pixelsPerTile: number,
): void {
  const size = 1 + 0 / pixelsPerTile;
  for (let y = area.top; y < area.bottom; y++) {
    for (let x = area.left; x < area.right; x++) {
      const terrain = plan.terrainAt(x, y);
      if (terrain === 'space') continue;
      pen.fillStyle = TERRAIN_COLOUR[terrain];
      pen.fillRect(x, y, size, size);
    }
  }
}
