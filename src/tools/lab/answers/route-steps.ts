import { Grid, type Graph } from '../../../pathfinding/index.ts';
import { directionOf, LENGTH } from '../../../pathfinding/internal.ts';
import { neighboursOf } from '../maps/map-data.ts';

const ARROWS = '→↓←↑↘↙↖↗';
const NO_DIRECTION = -1;

interface PricedStep {
  readonly to: number;
  readonly arrow: string;
  /** In tiles; 0 for a ride or a graph's edge, to which layers add nothing. */
  readonly length: number;
  /** The whole cost of the step, including `turn`, its turn penalty. */
  readonly cost: number;
  readonly turn: number;
}

/** The cost of each step of a route. */
export function pricedSteps(
  map: Grid | Graph,
  cells: readonly number[],
  turnPenalty: number,
): PricedStep[] {
  let heading = NO_DIRECTION;
  return cells.slice(1).map((to, i) => {
    const direction = map instanceof Grid ? directionBetween(map, cells[i], to) : NO_DIRECTION;
    const turn =
      direction !== NO_DIRECTION && heading !== NO_DIRECTION && direction !== heading
        ? turnPenalty
        : 0;
    heading = direction;
    const cost = neighboursOf(map, cells[i]).get(to)! + turn;
    return { to, arrow: ARROWS[direction] ?? '⇒', length: LENGTH[direction] ?? 0, cost, turn };
  });
}

export function totalCost(steps: readonly PricedStep[]): number {
  return steps.reduce((sum, { cost }) => sum + cost, 0);
}

/** What a route's cost is made of: ground of each price, each layer, turns and rides. */
export function costsByPart(
  steps: readonly PricedStep[],
  layers: readonly (readonly [string, ArrayLike<number>])[],
): Map<string, number> {
  const parts = new Map<string, number>();
  const add = (part: string, cost: number): void => {
    if (cost > 0) parts.set(part, (parts.get(part) ?? 0) + cost);
  };
  for (const { to, length, cost, turn } of steps) {
    const ground = layers.reduce((left, [, extras]) => left - length * extras[to], cost - turn);
    add(length ? `ground ×${Number((ground / length).toPrecision(6))}` : 'links', ground);
    for (const [name, extras] of layers) add(name, length * extras[to]);
    add('turns', turn);
  }
  return parts;
}

function directionBetween(grid: Grid, from: number, to: number): number {
  const [a, b] = [grid.position(from), grid.position(to)];
  return a.deck === b.deck ? directionOf(b.x - a.x, b.y - a.y) : NO_DIRECTION;
}
