import type { Terrain } from '../../station/terrain.ts';
import type { Cue } from '../../view/sound/sound-effects.ts';

interface Decks {
  terrainOn(cell: number): Terrain;
  deckOf(cell: number): number;
}

/** The sound of a step from one cell to the next. A fan with no power is only floor. */
export function travelCue(station: Decks, from: number, to: number, hasPower = true): Cue {
  const terrain = station.terrainOn(to);
  if (station.deckOf(from) !== station.deckOf(to)) return terrain === 'lift' ? 'lift' : 'ladder';
  if (terrain === 'tube' || terrain === 'magnet' || terrain === 'wreckage') return terrain;
  return terrain.startsWith('fan') && hasPower ? 'fan' : 'thruster';
}
