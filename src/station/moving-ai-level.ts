import { kindOfText, MOVING_AI_MAP, wrongKind } from '../formats/file-kind.ts';
import { ConnectedComponents } from './connected-components.ts';
import { parseMovingAiMap, type Grid } from '../pathfinding/index.ts';
import { DX, DY } from '../pathfinding/internal.ts';
import { START_SYMBOL } from './fixture.ts';
import { LEVEL_VERSION, LONGEST, MAX_SIDE, type Level } from './level-format.ts';
import { parseLevel } from './station.ts';
import { TERRAIN } from './terrain.ts';

/** A Moving AI `.map` as a station with no air limit. Every tile keeps its coordinates. */
export function parseMapAsLevel(text: string, title: string): Level {
  const kind = kindOfText(text) ?? MOVING_AI_MAP;
  if (kind !== MOVING_AI_MAP) throw new Error(`Line 1: ${wrongKind('a Moving AI map', kind)}`);
  refuseOversize(text);
  const grid = parseMovingAiMap(text);
  const start = middleOfLargestPart(grid);
  const { width, height } = grid;
  const symbolAt = (x: number, y: number): string => {
    if (y * width + x === start) return START_SYMBOL;
    if (isOpen(grid, x, y)) return TERRAIN.plating.symbol;
    const isHull = DX.some((dx, way) => isOpen(grid, x + dx, y + DY[way]));
    return TERRAIN[isHull ? 'wall' : 'space'].symbol;
  };
  const map = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolAt(x, y)).join(''),
  );
  const name = title.slice(0, LONGEST.name);
  const tip = 'Pick a spot to go there. There is no air limit.';
  return parseLevel(
    JSON.stringify({ version: LEVEL_VERSION, id: 'map', name, tip, decks: [{ map }] }),
  );
}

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
  return grid.contains(x, y) && grid.costs[y * grid.width + x] < Infinity;
}

/** Many maps have sealed pockets, and an astronaut who woke in one could go nowhere. */
function middleOfLargestPart(grid: Grid): number {
  const { width, height, costs } = grid;
  const compartments = new ConnectedComponents(grid, (cell) => costs[cell] < Infinity);
  const parts = new Map<number, number[]>();
  costs.forEach((cost, cell) => {
    if (cost === Infinity) return;
    const label = compartments.of(cell);
    if (!parts.has(label)) parts.set(label, []);
    parts.get(label)!.push(cell);
  });
  const largest = [...parts.values()].reduce((a, b) => (b.length > a.length ? b : a), []);
  if (largest.length === 0) throw new Error('The map has no open ground to stand on');
  const offCentre = (cell: number): number =>
    Math.hypot((cell % width) - width / 2, cell / width - height / 2);
  return largest.reduce((best, cell) => (offCentre(cell) < offCentre(best) ? cell : best));
}
