import type { Terrain } from '../../station/terrain.ts';

/** Colours that mean something to the player, so scenery keeps clear of them. */
export const PALETTE = {
  you: '#5fe3ff',
  crew: '#ffa04d',
  power: '#ffd257',
  danger: '#ff5d62',
  pod: '#4fe8a4',
  radiation: '#bdf23c',
} as const;

/** Each terrain as one flat colour, for far zoom and swatches. */
export const TERRAIN_COLOUR: Record<Terrain, string> = {
  space: '#060814',
  wall: '#36425e',
  machinery: '#232a3c',
  solar: '#27479a',
  truss: '#566180',
  tube: '#3bb9d2',
  plating: '#80838f',
  magnet: '#7d4fd0',
  wreckage: '#94603f',
};
