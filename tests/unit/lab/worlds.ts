import type { GridData } from '../../../src/tools/lab/maps/map-data.ts';
import { HEADINGS } from '../../../src/pathfinding/grid/directions.ts';
import type { Random, Sketch } from '../../support/maps.ts';

export function randomData(random: Random, side: number, mix: number[], fanShare = 0): GridData {
  const [width, height] = [0, 0].map(() => 1 + random.below(side));
  const decks = 1 + random.below(2);
  const area = width * height;
  const costs = Float64Array.from({ length: area * decks }, () => random.pick(mix));
  const fans = [...costs.keys()]
    .filter((cell) => costs[cell] < Infinity && random.next() < fanShare)
    .map((cell) => [cell, random.pick(HEADINGS)] as const);
  const top = random.below(area);
  const links = decks > 1 ? [[top, top + area, 2] as const] : [];
  return { width, height, decks, diagonals: random.next() < 0.7, costs, fans, links };
}

/** For the oracle. */
export const sketchOf = (data: GridData): Sketch => ({
  ...data,
  costs: [...data.costs],
  oneWay: new Map(data.fans),
  links: new Map(
    data.links.flatMap(([a, b, cost]) => [
      [`${a},${b}`, cost],
      [`${b},${a}`, cost],
    ]),
  ),
});
