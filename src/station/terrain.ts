import type { Heading } from '../pathfinding/index.ts';

interface TerrainType {
  /** Its character in a level's map. */
  readonly symbol: string;
  readonly name: string;
  /** The cost of entering one tile of it; Infinity where nobody can go. */
  readonly cost: number;
  /** The way that a fan blows. */
  readonly heading?: Heading;
  /** When radiation is hot: EARLY, LATE or both. */
  readonly hot?: number;
}

/** The two halves of a level's period, as bits. */
export const EARLY = 1;
export const LATE = 2;

/** A failure report holds each terrain as its place in this list, so a new one goes at the end. */
const TYPES = {
  space: { symbol: ' ', name: 'Open space', cost: Infinity },
  wall: { symbol: '#', name: 'Wall', cost: Infinity },
  machinery: { symbol: '&', name: 'Broken machinery', cost: Infinity },
  solar: { symbol: '$', name: 'Solar array', cost: Infinity },
  truss: { symbol: '+', name: 'Truss', cost: Infinity },
  tube: { symbol: '=', name: 'Vacuum tube', cost: 0.5 },
  plating: { symbol: '.', name: 'Deck plating', cost: 1 },
  magnet: { symbol: ':', name: 'Magnetic corridor', cost: 3 },
  wreckage: { symbol: '%', name: 'Wreckage', cost: 5 },
  fanEast: { symbol: '>', name: 'Fan', cost: 1, heading: 'east' },
  fanSouth: { symbol: 'V', name: 'Fan', cost: 1, heading: 'south' },
  fanWest: { symbol: '<', name: 'Fan', cost: 1, heading: 'west' },
  fanNorth: { symbol: '^', name: 'Fan', cost: 1, heading: 'north' },
  leak: { symbol: '*', name: 'Radiation', cost: 1, hot: EARLY | LATE },
  earlyPulse: { symbol: '!', name: 'Pulsing radiation', cost: 1, hot: EARLY },
  latePulse: { symbol: '?', name: 'Pulsing radiation', cost: 1, hot: LATE },
  door: { symbol: 'D', name: 'Door', cost: 1 },
  ladder: { symbol: 'H', name: 'Ladder', cost: 1 },
  lift: { symbol: 'L', name: 'Lift', cost: 1 },
} as const;

export type Terrain = keyof typeof TYPES;

export const TERRAIN: Readonly<Record<Terrain, TerrainType>> = TYPES;

export const TERRAINS = Object.keys(TERRAIN) as Terrain[];

/** The terrains that are nothing but a cost. */
export const GROUNDS = ['tube', 'plating', 'magnet', 'wreckage'] as const;

/** How many times dearer an unpowered room is. */
export const DARKNESS = 4;

/** The cost of a tile that a drag plate lies on. */
export const PLATE_COST = 5;

/** The cost of going up or down one deck. */
export const RIDE_COST = { ladder: 8, lift: 2 } as const;

/** Whether a terrain is radiation that is hot for only half of each period. */
export function isPulsing(terrain: Terrain): boolean {
  const { hot } = TERRAIN[terrain];
  return hot === EARLY || hot === LATE;
}

const BY_SYMBOL = new Map<string, Terrain>(TERRAINS.map((name) => [TERRAIN[name].symbol, name]));

export function terrainOf(symbol: string): Terrain | undefined {
  return BY_SYMBOL.get(symbol);
}
