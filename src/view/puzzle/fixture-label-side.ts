import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { isSigned } from '../art/ground/signs/sign-placement.ts';
import type { Projection } from '../camera/projection.ts';

/** Whether a fixture's label goes below it on the page (1) or above (-1): wherever it hides less. */
export function labelSide(view: Projection, station: Station, cell: number): number {
  const importanceAt = (side: number): number => {
    const { x, y } = view.beside(station.centreOf(cell), 0, side);
    const terrain = station.terrainAt(x, y);
    if (isSigned(station, view.isTurned, { x, y })) return 3;
    if (TERRAIN[terrain].cost === Infinity) return 0;
    const beside = station.cellAt(x, y)!;
    return terrain === 'plating' && beside !== station.start && !station.fixtureOn(beside) ? 1 : 2;
  };
  return importanceAt(-1) < importanceAt(1) ? -1 : 1;
}
