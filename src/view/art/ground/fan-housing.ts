import { TERRAIN } from '../../../station/terrain.ts';
import { box, disc, ring, turned, type Pen } from '../shapes.ts';
import { joins, type Neighbours } from './neighbours.ts';
import type { ChunkTiles } from './chunk-tiles.ts';
import { paintRoundedShapes, type RoundedShape } from './rounded-tiles.ts';
import type { TileStamp } from './tile-stamps.ts';

const GRATE: readonly RoundedShape[] = [
  { colour: '#12170f', inset: 0, radius: 0.14 },
  { colour: '#66753c', inset: 0.025, radius: 0.12 },
  { colour: '#1d2616', inset: 0.055, radius: 0.09 },
];

/** The housing of a fan. Its blades and its wind move, so they are not part of the ground. */
export function layDuct(stamp: TileStamp, chunk: ChunkTiles, x: number, y: number): void {
  const { heading } = TERRAIN[chunk.terrainAt(x, y)];
  stamp(x, y, paintDuct, heading === 'east' || heading === 'west');
}

/** The floor through which radiation rises. */
export function layGrate(stamp: TileStamp, chunk: ChunkTiles, x: number, y: number): void {
  stamp(x, y, paintGrate, joins(chunk.around(x, y, chunk.terrainAt(x, y))));
}

function paintDuct(pen: Pen, runsAcross: boolean): void {
  turned(pen, runsAcross ? 1 : 0, () => {
    box(pen, '#151c30', 0, 0, 1, 1);
    box(pen, '#2c3a58', 0.1, 0.015, 0.8, 0.97, 0.04);
    disc(pen, '#111829', 0.5, 0.5, 0.38);
    ring(pen, '#4c5f88', 0.03, 0.5, 0.5, 0.38);
    for (const x of [0.02, 0.92]) box(pen, '#9db3d8', x, 0, 0.06, 1);
  });
}

function paintGrate(pen: Pen, joined: Neighbours): void {
  paintRoundedShapes(pen, GRATE, joined);
  for (let y = 0.14; y < 0.85; y += 0.135) box(pen, '#080c0680', 0.12, y, 0.76, 0.05, 0.025);
}
