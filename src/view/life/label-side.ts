import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';

/** Whether a fixture's label goes below it (1) or above (-1): wherever it hides less. */
export function labelSide(station: Station, cell: number): number {
  const { x, y } = station.centreOf(cell);
  const worth = (side: number): number => {
    const terrain = station.terrainAt(x, y + side);
    const beside = cell + side * station.width;
    if (TERRAIN[terrain].cost === Infinity) return 0;
    return terrain === 'plating' && beside !== station.start && !station.fixtureOn(beside) ? 1 : 2;
  };
  return worth(-1) < worth(1) ? -1 : 1;
}
