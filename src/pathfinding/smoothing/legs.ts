import { DX, DY } from '../grid/directions.ts';
import type { Grid } from '../grid/grid.ts';
import { centreOf, type Point } from '../grid/grid-layout.ts';
import type { RuledGrid } from '../grid/ruled-grid.ts';
import { stepCost } from '../grid/step-pricing.ts';
import { pricesOf } from '../grid/wall-exits.ts';
import { hasEdgeBetween, LineOfSight } from './line-of-sight.ts';
import { straightenLine } from './string-pulling.ts';

export interface LinePoint extends Point {
  /** Only on the far end of a link within one deck. The body jumps here from the point before. */
  teleported?: true;
}

/** A stretch of a route that can be straightened as one. */
interface Leg {
  readonly cells: number[];
  readonly followsRide: boolean;
}

/** @internal Also for a route that is shut for now, such as by a door at which a walker will wait. */
export function smoothUnchecked(
  grid: Grid,
  cells: readonly number[],
  radius: number,
  ruled?: RuledGrid,
  from?: Point,
): LinePoint[] {
  const legs = legsOf(grid, cells, ruled);
  return legs.flatMap((leg, i) => {
    const points = leg.cells.map((cell) => centreOf(grid, cell)).map(({ x, y }) => ({ x, y }));
    if (i === 0 && from) {
      const next = leg.cells[1] ?? (legs[1]?.followsRide ? undefined : legs[1]?.cells[0]);
      const direction = next === undefined ? -1 : grid.directionBetween(cells[0], next);
      points.splice(0, 1, ...approach(from, points[0], direction));
    }
    const line: LinePoint[] = straightenLine(
      points,
      new LineOfSight(grid, leg.cells, radius, ruled),
    );
    const { deck } = grid.position(leg.cells[0]);
    if (leg.followsRide && deck === grid.position(legs[i - 1].cells[0]).deck) {
      line[0] = { ...line[0], teleported: true };
    }
    return grid.decks > 1 ? line.map((point) => ({ ...point, deck })) : line;
  });
}

/**
 * The way from a body onto the first step of its route. A body that is past the centre of its cell joins
 * the step where it is level with it, so it never goes back, and it only gains clearance on the way.
 */
function approach({ x, y }: Point, centre: Point, direction: number): Point[] {
  const [dx, dy] = direction < 0 ? [0, 0] : [DX[direction], DY[direction]];
  const along = Math.max(0, ((x - centre.x) * dx + (y - centre.y) * dy) / (dx * dx + dy * dy) || 0);
  const joint = { x: centre.x + along * dx, y: centre.y + along * dy };
  return Math.hypot(joint.x - x, joint.y - y) < 1e-9 ? [{ x, y }] : [{ x, y }, joint];
}

/** Splits a route at each ride, and at each step that must be taken from centre to centre. */
function legsOf(grid: Grid, cells: readonly number[], ruled: RuledGrid | undefined): Leg[] {
  const prices = ruled ?? pricesOf(grid);
  const isRide = (from: number, to: number): boolean => {
    const link = grid.links.at(from).find(({ farEnd }) => farEnd === to);
    const direction = grid.directionBetween(from, to);
    if (!link) return grid.position(from).deck !== grid.position(to).deck;
    if (direction < 0 || (direction >= 4 && !grid.diagonals)) return true;
    return link.cost + prices.rideSurchargeAt(to) < stepCost(grid, prices, from, direction);
  };
  // A line has no clearance to keep on its way off a wall, over an edge or past a cut corner.
  const isTight = (from: number, to: number): boolean => {
    const isOffWall =
      from === cells[0] && (ruled?.groundCostAt(from) ?? grid.costs[from]) === Infinity;
    if (isOffWall || hasEdgeBetween(grid, from, to, ruled)) return true;
    const direction = grid.corners === 'avoid' ? -1 : grid.directionBetween(from, to);
    if (direction < 4) return false;
    return prices.costAt(from + DX[direction]) + prices.costAt(to - DX[direction]) === Infinity;
  };

  const legs: Leg[] = [];
  cells.forEach((cell, i) => {
    const followsRide = i > 0 && isRide(cells[i - 1], cell);
    if (i === 0 || followsRide || isTight(cells[i - 1], cell))
      legs.push({ cells: [], followsRide });
    legs[legs.length - 1].cells.push(cell);
  });
  return legs;
}
