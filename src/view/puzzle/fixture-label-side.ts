import type { Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { isSigned } from '../art/ground/signs/sign-placement.ts';
import type { Projection } from '../camera/projection.ts';

/** Whether a fixture's label goes below it on the page (1) or above (-1): wherever it hides less. */
export function labelSide(view: Projection, station: Station, cell: number): number {
  const centre = station.centreOf(cell);
  const hasFixture = ({ x, y }: Point): boolean => {
    const there = station.cellAt(x, y);
    return there !== undefined && station.fixtureOn(there) !== undefined;
  };
  const importanceAt = (side: number): number => {
    const { x, y } = view.beside(centre, 0, side);
    const terrain = station.terrainAt(x, y);
    if (isSigned(station, view.isTurned, { x, y })) return 3;
    // A label is wider than a tile, so it also reaches the tiles to the left and right.
    if ([-1, 0, 1].some((right) => hasFixture(view.beside(centre, right, side)))) return 2;
    if (TERRAIN[terrain].cost === Infinity) return 0;
    return terrain === 'plating' && station.cellAt(x, y) !== station.start ? 1 : 2;
  };
  return importanceAt(-1) < importanceAt(1) ? -1 : 1;
}
