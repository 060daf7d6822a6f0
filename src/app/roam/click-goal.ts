import type { Point } from '../../pathfinding/index.ts';
import { nearestCell } from '../../sim/roam/nearest-cell.ts';
import type { RoamStation } from '../../station/roam-station.ts';
import { distance } from '../../view/shared/motion/speed-profile.ts';
import type { ShownDeck } from '../../view/roam/shown-deck.ts';

/** The console's first route is about this many tiles long. */
const SAMPLE_TRIP = 12;

export function isOpen({ grid }: RoamStation, cell: number | undefined): cell is number {
  return cell !== undefined && grid.costs[cell] < Infinity;
}

/**
 * Where a click on an open cell leads. A lift or a ladder on the astronaut's deck is ridden. On any
 * other deck it is only a place, as the player has chosen that deck to go to.
 */
export function goalOf(station: RoamStation, cell: number, astronautDeck: number): number {
  if (station.deckOf(cell) !== astronautDeck) return cell;
  return station.grid.links.at(cell).at(0)?.farEnd ?? cell;
}

/** The floor nearest a point. A search for a wall would flood the whole station to find it. */
export function floorNear(deck: ShownDeck, point: Point): number | undefined {
  const { station, index } = deck;
  return nearestCell(station, { ...point, deck: index }, (cell) => isOpen(station, cell));
}

/** A place on a deck whose route from a point is worth looking at. */
export function sampleGoal(deck: ShownDeck, from: Point): number | undefined {
  const misfit = (point: Point): number => Math.abs(distance(from, point) - SAMPLE_TRIP);
  const middle = deck.rooms
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))
    .reduce((best, each) => (misfit(each) < misfit(best) ? each : best), from);
  return floorNear(deck, middle);
}
