import { Dijkstra } from '../../../pathfinding/dijkstra/index.ts';
import { directionOf, DX, DY, HEADINGS, NONE, type Steps } from '../../../pathfinding/internal.ts';
import type { Edge, GridData } from '../maps/map-data.ts';

export type Barrier = 'door' | 'lift' | 'fan' | 'filter' | 'solid';

export type Opening = readonly [cell: number, barrier: Barrier];

/** A grid, and why some of its cells and rides are closed. Any other closed cell is solid. */
export interface Obstacles {
  readonly data: GridData;
  readonly terrain?: Uint8Array;
  readonly shutDoors: ReadonlySet<number>;
  readonly deadLifts: readonly Edge[];
  readonly filtered: ArrayLike<number> | undefined;
}

/** Why a closed cell is closed. */
export function barrierOn({ shutDoors, filtered }: Obstacles, cell: number): Barrier {
  return shutDoors.has(cell) ? 'door' : filtered?.[cell] ? 'filter' : 'solid';
}

/**
 * Opening a cell costs 1. These tiny extras break ties: first toward fewer solid cells, and then
 * toward the shorter route.
 */
const SOLID_TIE_BREAK = 2 ** -14;
const STEP_TIE_BREAK = 2 ** -36;

/**
 * The fewest cells to open for there to be a route: Dijkstra's algorithm, where only opening a cell
 * costs anything. Straight steps are enough, since a diagonal needs both its corners passable. A node is
 * a cell and whether it has been opened, so that a fan counts once for entering and leaving.
 */
export function fewestOpenings(
  obstacles: Obstacles,
  start: number,
  goal: number,
  mayCutSolids: boolean,
): Opening[] | undefined {
  const { data, deadLifts } = obstacles;
  const { width, height, costs } = data;
  const directionAgainstFan = new Map(
    data.fans.map(([cell, to]) => [cell, (HEADINGS.indexOf(to) + 2) % 4]),
  );
  /** For each end of a ladder or lift: where it leads, and whether it lacks power. */
  const rides = new Map<number, Map<number, boolean>>();
  for (const edge of [...deadLifts, ...data.links]) {
    const isUnpowered = deadLifts.includes(edge);
    for (const end of [0, 1]) {
      const known = rides.get(edge[end]) ?? new Map<number, boolean>();
      rides.set(edge[end], known.set(edge[1 - end], isUnpowered));
    }
  }
  const barrierIfClosed = (cell: number): Barrier | undefined =>
    costs[cell] < Infinity ? undefined : barrierOn(obstacles, cell);
  /** What a step has to open, at the cell that it leaves and at the one that it enters. */
  const barrierOnLeaving = (node: number, to: number, direction: number): Barrier | undefined => {
    if (direction === NONE) return rides.get(node >> 1)?.get(to) ? 'lift' : undefined;
    return node % 2 === 0 && directionAgainstFan.get(node >> 1) === direction ? 'fan' : undefined;
  };
  const barrierOnEntering = (to: number, direction: number): Barrier | undefined =>
    barrierIfClosed(to) ?? (directionAgainstFan.get(to) === direction ? 'fan' : undefined);
  const priceOf = (barrier: Barrier | undefined): number =>
    barrier === 'solid' ? (mayCutSolids ? 1 + SOLID_TIE_BREAK : Infinity) : Number(!!barrier);

  const stepsFrom = (node: number, steps: Steps): void => {
    const cell = node >> 1;
    const addStep = (to: number, direction: number): void => {
      const barrier = barrierOnEntering(to, direction);
      const price =
        STEP_TIE_BREAK + priceOf(barrierOnLeaving(node, to, direction)) + priceOf(barrier);
      if (price < Infinity) steps.add(2 * to + Number(!!barrier), price);
    };
    steps.count = 0;
    for (let direction = 0; direction < 4; direction++) {
      const x = (cell % width) + DX[direction];
      const y = (Math.floor(cell / width) % height) + DY[direction];
      if (x >= 0 && y >= 0 && x < width && y < height)
        addStep(cell + DY[direction] * width + DX[direction], direction);
    }
    for (const to of rides.get(cell)?.keys() ?? []) addStep(to, NONE);
  };

  // A start can be left even if it is closed, so it never needs opening.
  const search = new Dijkstra({ size: 2 * costs.length, stepsFrom });
  search.begin(2 * start);
  const end = search.runUntil((node) => node >> 1 === goal);
  if (end === NONE) return undefined;

  const openings: Opening[] = [];
  const path = search.tree.pathTo(end);
  path.slice(1).forEach((node, i) => {
    const [from, to] = [path[i] >> 1, node >> 1];
    const isRide = rides.get(from)?.has(to);
    const direction = isRide
      ? NONE
      : directionOf(
          (to % width) - (from % width),
          Math.floor(to / width) - Math.floor(from / width),
        );
    const [left, entered] = [
      barrierOnLeaving(path[i], to, direction),
      barrierOnEntering(to, direction),
    ];
    if (left) openings.push([from, left]);
    if (entered) openings.push([to, entered]);
  });
  return openings;
}
