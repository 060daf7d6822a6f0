import type { Game } from './game.ts';

export type Tile = [number, number];

interface Point {
  x: number;
  y: number;
}

export const LEVEL = '?level=thaw';
export const STATION = '?roam=orion&size=48&crew=0';
export const MODES = [
  ['a level', LEVEL],
  ['Free roam', STATION],
] as const;

export const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const middleOf = ([x, y]: Tile) => ({ x: x + 0.5, y: y + 0.5 });

/** The ends of the straight runs of open floor that lead from the astronaut, the longest first. */
export function runsOfFloor(game: Game, longest: number): Promise<Tile[]> {
  return game.page.evaluate((longest) => {
    const { astronaut, bulkheads = [] } = lostAstronaut.snapshot();
    const isOpen = (x: number, y: number) => lostAstronaut.costAt(x, y) < Infinity;
    // A click on one would seal it.
    const isByBulkhead = (x: number, y: number) =>
      bulkheads.some((door: Point) => Math.hypot(door.x - x - 0.5, door.y - y - 0.5) < 1.5);
    const [x, y] = [astronaut.x, astronaut.y].map(Math.floor);
    return [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]
      .map(([dx, dy]) => {
        let length = 0;
        while (length < longest && isOpen(x + dx * (length + 1), y + dy * (length + 1))) length++;
        while (length > 0 && isByBulkhead(x + dx * length, y + dy * length)) length--;
        return { length, end: [x + dx * length, y + dy * length] as Tile };
      })
      .sort((a, b) => b.length - a.length)
      .map(({ end }) => end);
  }, longest);
}
