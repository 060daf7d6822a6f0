// Holds routes and lines to the rules of movement, with no code from the library.
import type { Point, Route } from 'lost-astronaut/pathfinding';
import { segmentsOf } from '../support/geometry.ts';
import type { Sketch } from '../support/maps.ts';
import { sameCost } from '../support/oracle.ts';

type Ends = { start: number; goal: number };

export const isOpen = ({ width, height, costs }: Sketch, x: number, y: number) =>
  x >= 0 && y >= 0 && x < width && y < height && costs[y * width + x] < Infinity;

/** Infinity unless the step is legal. */
export function stepCost(map: Sketch, from: number, to: number): number {
  const [x0, y0] = [from % map.width, Math.floor(from / map.width)];
  const [x1, y1] = [to % map.width, Math.floor(to / map.width)];
  const squared = (x1 - x0) ** 2 + (y1 - y0) ** 2;
  const adjacent = squared === 1 || (squared === 2 && map.diagonals);
  const open =
    isOpen(map, x0, y0) && isOpen(map, x1, y1) && isOpen(map, x0, y1) && isOpen(map, x1, y0);
  return adjacent && open ? Math.sqrt(squared) * map.costs[to] : Infinity;
}

/** Infinity unless the cells lead from the start to the goal by legal steps. */
export function walkCost(map: Sketch, { start, goal }: Ends, cells: readonly number[]): number {
  let cost = cells[0] === start && cells.at(-1) === goal ? 0 : Infinity;
  for (let i = 1; i < cells.length; i++) cost += stepCost(map, cells[i - 1], cells[i]);
  return cost;
}

/** A route's cost, once its status, its steps and their sum are seen to agree with it. */
export function verifiedCost(map: Sketch, ends: Ends, { status, nodes, cost }: Route): number {
  if (status === 'unreachable' && nodes.length === 0 && cost === Infinity) return cost;
  if (status !== 'found') throw new Error(`the route is ${status}, at a cost of ${cost}`);
  const walked = walkCost(map, ends, nodes);
  if (walked === Infinity) throw new Error('the route has an illegal step or a wrong end');
  if (!sameCost(walked, cost)) throw new Error(`the steps sum to ${walked}, not to ${cost}`);
  return cost;
}

const EPSILON = 1e-9;

/** A body of no width may touch a wall, but not enter one or slip between two corners. */
export function isClear(map: Sketch, line: readonly Point[]): boolean {
  const openAround = ({ x, y }: Point) =>
    [-EPSILON, EPSILON].flatMap((dy) =>
      [-EPSILON, EPSILON].map((dx) => isOpen(map, Math.floor(x + dx), Math.floor(y + dy))),
    );
  const isPinched = (point: Point) => {
    const [northWest, northEast, southWest, southEast] = openAround(point);
    return northWest === southEast && northEast === southWest && northWest !== northEast;
  };
  const points = [line[0], ...segmentsOf(line).flatMap(([a, b]) => [...crossings(a, b), b])];
  return (
    segmentsOf(points).every(([a, b]) => openAround(between(a, b, 0.5)).includes(true)) &&
    !points.slice(1, -1).some(isPinched)
  );
}

/** Where a segment crosses the borders of cells, in order. */
function crossings(a: Point, b: Point): Point[] {
  const shares = [];
  for (const axis of ['x', 'y'] as const) {
    const [low, high] = [Math.min(a[axis], b[axis]), Math.max(a[axis], b[axis])];
    for (let border = Math.floor(low) + 1; border < high; border++) {
      shares.push((border - a[axis]) / (b[axis] - a[axis]));
    }
  }
  return shares.sort((p, q) => p - q).map((share) => between(a, b, share));
}

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
