import type { Terrain } from '../../station/terrain.ts';

/** Colours that mean something to the player, so scenery keeps clear of them. */
export const PALETTE = {
  you: '#5fe3ff',
  crew: '#ffa04d',
  janitor: '#f98bff',
  power: '#ffd257',
  danger: '#ff5d62',
  pod: '#4fe8a4',
  radiation: '#bdf23c',
} as const;

/** The colour of the dark outline that makes a pale object visible on a pale floor. */
export const INK = '#141b30';

const FAN = '#a9c4e4';

/** Each terrain as one flat colour, for far zoom and swatches. */
export const TERRAIN_COLOUR: Record<Terrain, string> = {
  space: '#060814',
  wall: '#36425e',
  machinery: '#232a3c',
  solar: '#27479a',
  truss: '#566180',
  tube: '#3bb9d2',
  plating: '#a3927f',
  magnet: '#7d4fd0',
  wreckage: '#94603f',
  fanEast: FAN,
  fanSouth: FAN,
  fanWest: FAN,
  fanNorth: FAN,
  leak: '#9cc92f',
  earlyPulse: '#7fa32c',
  latePulse: '#627f28',
  door: '#c9a23f',
  ladder: '#d5dcec',
  lift: '#e6cf94',
};
