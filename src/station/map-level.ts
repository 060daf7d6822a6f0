import { parseMovingAiMap, type Grid } from '../pathfinding/index.ts';
import { START_SYMBOL } from './fixture.ts';
import { LEVEL_VERSION, LONGEST, MAX_SIDE, parseLevel, type Level } from './level.ts';
import { TERRAIN } from './terrain.ts';

/** A Moving AI `.map` as a station with no air limit. Every tile keeps its coordinates. */
export function parseMapAsLevel(text: string, title: string): Level {
  refuseOversize(text);
  const grid = parseMovingAiMap(text);
  const start = middleOfLargestPart(grid);
  const { width, height } = grid;
  const symbolAt = (x: number, y: number): string => {
    if (y * width + x === start) return START_SYMBOL;
    if (isOpen(grid, x, y)) return TERRAIN.plating.symbol;
    const isHull = AROUND.some(([dx, dy]) => isOpen(grid, x + dx, y + dy));
    return TERRAIN[isHull ? 'wall' : 'space'].symbol;
  };
  const map = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolAt(x, y)).join(''),
  );
  const name = title.slice(0, LONGEST.name);
  const tip = 'Click anywhere to go there. There is no air limit.';
  return parseLevel(
    JSON.stringify({ version: LEVEL_VERSION, id: 'map', name, tip, decks: [{ map }] }),
  );
}

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const AROUND = [...SIDES, [1, 1], [1, -1], [-1, 1], [-1, -1]];

/** The library takes larger grids than a level does, so the header is checked before one is made. */
function refuseOversize(text: string): void {
  for (const { 1: side, 2: size, index } of text.matchAll(/\b(width|height)[ \t]+(\d{4,})/gi)) {
    if (Number(size) <= MAX_SIDE) continue;
    const line = text.slice(0, index).split(/\r\n?|\n/).length;
    throw new Error(
      `Line ${line}: the ${side.toLowerCase()} is over the limit of ${MAX_SIDE} tiles`,
    );
  }
}

function isOpen(grid: Grid, x: number, y: number): boolean {
  const isInside = x >= 0 && y >= 0 && x < grid.width && y < grid.height;
  return isInside && grid.costs[y * grid.width + x] < Infinity;
}

/** Many maps have sealed pockets, and an astronaut who woke in one could go nowhere. */
function middleOfLargestPart(grid: Grid): number {
  const { width, height, costs } = grid;
  const seen = new Uint8Array(width * height);
  let largest: number[] = [];
  for (let first = 0; first < seen.length; first++) {
    if (seen[first] || costs[first] === Infinity) continue;
    const part = [first];
    seen[first] = 1;
    for (const cell of part) {
      for (const [dx, dy] of SIDES) {
        const next = cell + dy * width + dx;
        if (seen[next] || !isOpen(grid, (cell % width) + dx, Math.floor(cell / width) + dy))
          continue;
        seen[next] = 1;
        part.push(next);
      }
    }
    if (part.length > largest.length) largest = part;
  }
  if (largest.length === 0) throw new Error('The map has no open ground to stand on');
  const offCentre = (cell: number): number =>
    Math.hypot((cell % width) - width / 2, cell / width - height / 2);
  return largest.reduce((best, cell) => (offCentre(cell) < offCentre(best) ? cell : best));
}
