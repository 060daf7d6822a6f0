interface TerrainType {
  /** Its character in a level's map. */
  readonly symbol: string;
  readonly name: string;
  /** The cost of entering one tile of it; Infinity where nobody can go. */
  readonly cost: number;
}

export const TERRAIN = {
  space: { symbol: ' ', name: 'Open space', cost: Infinity },
  wall: { symbol: '#', name: 'Wall', cost: Infinity },
  machinery: { symbol: '&', name: 'Broken machinery', cost: Infinity },
  solar: { symbol: '$', name: 'Solar array', cost: Infinity },
  truss: { symbol: '+', name: 'Truss', cost: Infinity },
  tube: { symbol: '=', name: 'Vacuum tube', cost: 0.5 },
  plating: { symbol: '.', name: 'Deck plating', cost: 1 },
  magnet: { symbol: ':', name: 'Magnetic corridor', cost: 3 },
  wreckage: { symbol: '%', name: 'Wreckage', cost: 5 },
} as const satisfies Record<string, TerrainType>;

export type Terrain = keyof typeof TERRAIN;

export const TERRAINS = Object.keys(TERRAIN) as Terrain[];

export const WALKABLE_TERRAINS = TERRAINS.filter((terrain) => TERRAIN[terrain].cost < Infinity);

const BY_SYMBOL = new Map<string, Terrain>(TERRAINS.map((name) => [TERRAIN[name].symbol, name]));

export function terrainOf(symbol: string): Terrain | undefined {
  return BY_SYMBOL.get(symbol);
}
