import type { Point } from '../../pathfinding/index.ts';
import { nearestCell } from '../../sim/roam/nearest-cell.ts';
import type { RoamStation } from '../../station/roam-station.ts';
import { distance } from '../../view/shared/motion/speed-profile.ts';
import type { ShownDeck } from '../../view/roam/shown-deck.ts';

/** The console's first route is about this many tiles long. */
const SAMPLE_ROUTE_TILES = 12;

export function isOpen({ grid }: RoamStation, cell: number | undefined): cell is number {
  return cell !== undefined && grid.costs[cell] < Infinity;
}

/**
 * The goal of a click on an open cell. Clicking a lift or a ladder on the astronaut's deck means
 * riding it, so the goal is its far end. On another deck the goal is the cell itself, because the
 * player has already chosen that deck as the destination.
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

/** A goal for the Nav console's first route: the middle of a room at a moderate distance. */
export function sampleGoal(deck: ShownDeck, from: Point): number | undefined {
  const distanceError = (point: Point): number =>
    Math.abs(distance(from, point) - SAMPLE_ROUTE_TILES);
  const middle = deck.rooms
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))
    .reduce((best, each) => (distanceError(each) < distanceError(best) ? each : best), from);
  return floorNear(deck, middle);
}
