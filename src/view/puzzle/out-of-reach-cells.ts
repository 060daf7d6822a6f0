import { Pathfinder, type Grid } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';

/**
 * The floor that lies past where the air runs out. `reach` is what the air pays for, starting with the
 * astronaut's own cell. Floor that only a shut door or a fan keeps out of reach does not count.
 */
export function outOfReachCells(
  station: Station,
  grid: Grid,
  reach: Iterable<number>,
): Set<number> {
  const paidFor = new Set(reach);
  const [start] = paidFor;
  if (start === undefined) return new Set();
  const field = new Pathfinder(grid).field(start);
  const isTooFar = (cell: number): boolean => !paidFor.has(cell) && field.costTo(cell) < Infinity;
  const near = flood(station, paidFor, (cell) => !isTooFar(cell));
  return new Set([...flood(station, near, () => true)].filter((cell) => !near.has(cell)));
}

/** Flood-fills over the floor and along shafts, ignoring whether doors and lifts have power. */
function flood(
  station: Station,
  from: Iterable<number>,
  mayEnter: (cell: number) => boolean,
): Set<number> {
  const cells = new Set(from);
  for (const cell of cells) {
    const { x, y } = station.centreOf(cell);
    const sides = [-1, 1].flatMap((way) => [
      station.cellAt(x + way, y),
      station.cellAt(x, y + way),
    ]);
    for (const { top, bottom } of station.shafts)
      if (cell === top || cell === bottom) sides.push(top, bottom);
    for (const side of sides) {
      if (side === undefined || TERRAIN[station.terrainOn(side)].cost === Infinity) continue;
      if (mayEnter(side)) cells.add(side);
    }
  }
  return cells;
}
