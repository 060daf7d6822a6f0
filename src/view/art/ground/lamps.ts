import type { Point } from '../../../pathfinding/index.ts';
import { rgbOf } from '../bitmap.ts';
import { mix } from '../noise.ts';
import { box, orb, turned, type Pen } from '../shapes.ts';
import { hasSide, stepTo } from './neighbours.ts';
import { VACUUM, type ChunkTiles } from './chunk-tiles.ts';
import type { LightSource, LightPool } from './light-pools.ts';

const LAMPLIGHT: LightPool = { colour: rgbOf('#ffe2ac'), strength: 1.9, blur: 1.45, drop: 0 };

/** A lamp on one side of a wall tile. */
export interface Lamp extends Point {
  readonly side: number;
  /** The floor tile in front of it. */
  readonly faces: Point;
}

export function lampOn(chunk: ChunkTiles, x: number, y: number): Lamp | undefined {
  if ((x + y) % 4 !== 0 || chunk.terrainAt(x, y) !== 'wall') return undefined;
  const walls = chunk.around(x, y, 'wall');
  for (const side of [2, 1, 3, 0]) {
    const [dx, dy] = stepTo(side);
    const faced = chunk.terrainAt(x + dx, y + dy);
    const isIndoors = faced !== 'wall' && faced !== 'tube' && !VACUUM.includes(faced);
    if (isIndoors && hasSide(walls, side + 1) && hasSide(walls, side + 3)) {
      return { x, y, side, faces: { x: x + dx, y: y + dy } };
    }
  }
  return undefined;
}

export function poolOf({ x, y, faces }: Lamp): LightSource {
  return { pool: LAMPLIGHT, x: mix(x, faces.x, 0.55), y: mix(y, faces.y, 0.55) };
}

export function paintLamp(pen: Pen, side: number, isLit: boolean): void {
  turned(pen, side, () => {
    box(pen, '#141a2c', 0.2, 0, 0.6, 0.23, 0.07);
    if (isLit) orb(pen, ['#ffd9a090', '#ffd9a030', '#ffd9a000'], 0.5, 0.1, 0.5);
    box(pen, isLit ? '#ffdca6' : '#5b6890', 0.25, 0.04, 0.5, 0.13, 0.06);
    box(pen, isLit ? '#fffaf0' : '#39435f', 0.29, 0.07, 0.42, 0.07, 0.035);
  });
}
