import { solidName } from '../maps/lab-map.ts';
import {
  barrierOn,
  fewestOpenings,
  type Barrier,
  type Obstacles,
  type Opening,
} from './fewest-openings.ts';

const CAUSES: Record<Exclude<Barrier, 'solid'>, string> = {
  door: 'a door that is shut or has no power',
  lift: 'a lift without power',
  fan: 'a one-way fan',
  filter: 'ground that the filter forbids',
};

export interface Blockage {
  readonly cause: string;
  /** The fewest cells that would open a way. Undefined if no link joins the decks. */
  readonly fewest: readonly Opening[] | undefined;
  /** If `fewest` cuts through something solid, the fewest cells that do not. */
  readonly fewestWithoutCutting: readonly Opening[] | undefined;
}

/** Explains why a query has no route. Call it only for one that has none. */
export function whyNoPath(obstacles: Obstacles, start: number, goal: number): Blockage {
  const fewest = fewestOpenings(obstacles, start, goal, true);
  const cutsSolid = fewest?.some(([, barrier]) => barrier === 'solid');
  const fewestWithoutCutting = cutsSolid
    ? fewestOpenings(obstacles, start, goal, false)
    : undefined;
  const inTheWay = cutsSolid ? fewestWithoutCutting : fewest;
  const describe = ([cell, barrier]: Opening): string =>
    barrier === 'solid' ? withArticle(solidName(obstacles.terrain, cell)) : CAUSES[barrier];
  let cause = 'The start and the goal are in regions sealed off from each other.';
  if (obstacles.data.costs[goal] === Infinity) {
    cause = `The goal is blocked: it is ${describe([goal, barrierOn(obstacles, goal)])}.`;
  } else if (inTheWay) {
    const kinds = new Set(inTheWay.map(describe));
    cause = `The way is barred by ${[...kinds].join(', and by ')}.`;
  } else if (!fewest) cause = 'No ladder or lift joins the two decks.';
  return { cause, fewest, fewestWithoutCutting };
}

function withArticle(name: string): string {
  return name === 'open space' || name === 'broken machinery' ? name : `a ${name}`;
}
