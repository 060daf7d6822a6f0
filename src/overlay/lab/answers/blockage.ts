import { fewestOpenings, type Barrier, type Obstacles, type Opening } from './openings.ts';

const CAUSES: Record<Barrier, string> = {
  door: 'a door that is shut or has no power',
  lift: 'a lift without power',
  fan: 'a one-way fan',
  filter: 'ground that the filter forbids',
  wall: 'a wall',
};

export interface Blockage {
  readonly cause: string;
  /** The fewest cells that would open a way. Undefined if no link joins the decks. */
  readonly fewest: readonly Opening[] | undefined;
  /** The fewest without cutting a wall, where that takes more. */
  readonly gentlest: readonly Opening[] | undefined;
}

/** Why there is no route, where there is none. */
export function whyNoPath(obstacles: Obstacles, start: number, goal: number): Blockage {
  const fewest = fewestOpenings(obstacles, start, goal, true);
  const cutsWall = fewest?.some(([, barrier]) => barrier === 'wall');
  const gentlest = cutsWall ? fewestOpenings(obstacles, start, goal, false) : undefined;
  const blocked = [start, goal].find((cell) => obstacles.data.costs[cell] === Infinity);
  const barrier = fewest?.find(([cell]) => cell === blocked)?.[1] ?? 'wall';
  const inTheWay = cutsWall ? gentlest : fewest;
  let cause = 'The start and the goal are in regions sealed off from each other.';
  if (blocked !== undefined) {
    cause = `The ${blocked === start ? 'start' : 'goal'} is blocked: it is on ${CAUSES[barrier]}.`;
  } else if (inTheWay) {
    const kinds = new Set(inTheWay.map(([, kind]) => CAUSES[kind]));
    cause = `The way is barred by ${[...kinds].join(', and by ')}.`;
  } else if (!fewest) cause = 'No ladder or lift joins the two decks.';
  return { cause, fewest, gentlest };
}
