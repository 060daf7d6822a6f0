// Maps from other programs, as stations with no air limit. Every tile keeps its coordinates.
import { kindOfText, MOVING_AI_MAP, wrongKind } from '../formats/file-kind.ts';
import type { Ground, MapFile } from '../formats/maps/map-file.ts';
import { Grid, parseMovingAiMap } from '../pathfinding/index.ts';
import { DX, DY } from '../pathfinding/internal.ts';
import { ConnectedComponents } from './connected-components.ts';
import { CostSymbols } from './cost-symbols.ts';
import { START_SYMBOL } from './fixture.ts';
import { LONGEST, MAX_OWN_COSTS, MAX_SIDE, type Level } from './level-format.ts';
import { parseLevel } from './station.ts';
import { TERRAIN } from './terrain.ts';
import { chargedCost, MAX_COST } from './ticks.ts';

export interface MapLevel {
  readonly level: Level;
  /** A sentence for the player on each thing in the file that the level does not hold. */
  readonly notes: readonly string[];
}

const ONE_SIDED =
  'The game has no wall or cost on one side of a tile, so those are left out. The route command honours them.';
const WATER =
  'Water cannot be entered from land, so here it is a wall. The route command can start on it.';

export function levelOfMovingAiMap(text: string, title: string): MapLevel {
  const kind = kindOfText(text) ?? MOVING_AI_MAP;
  if (kind !== MOVING_AI_MAP) throw new Error(`Line 1: ${wrongKind('a Moving AI map', kind)}`);
  refuseOversize(text);
  const grid = parseMovingAiMap(text);
  const hasShore = grid.edges.size > 0;
  // The only other W in the file is that of "width".
  const dry = hasShore ? parseMovingAiMap(text.replace(/w(?!idth)/gi, '@')) : grid;
  return { level: levelOf(dry, title), notes: hasShore ? [WATER] : [] };
}

export function levelOfMap({ width, height }: MapFile, ground: Ground, title: string): MapLevel {
  const notes = [...ground.notes];
  if (ground.edges.length > 0) notes.unshift(ONE_SIDED);
  const charged = (cost: number): number =>
    cost === Infinity ? cost : chargedCost(Math.min(cost, MAX_COST));
  const odd = ground.costs.find((cost) => cost !== charged(cost));
  if (odd !== undefined) {
    notes.unshift(
      `The game’s costs go in steps of 0.1 up to ${MAX_COST}, so ${odd} became ${charged(odd)}. The route command keeps them exact.`,
    );
  }
  const grid = new Grid({ width, height, costs: ground.costs.map(charged) });
  return { level: levelOf(grid, title), notes };
}

function levelOf(grid: Grid, title: string): Level {
  const { width, height } = grid;
  const start = middleOfLargestPart(grid);
  const startCost = grid.costs[start];
  const costSymbols = new CostSymbols(
    startCost === 1 ? [] : [{ symbol: START_SYMBOL, cost: startCost }],
  );
  const symbolAt = (x: number, y: number): string => {
    if (y * width + x === start) return START_SYMBOL;
    if (!isOpen(grid, x, y)) {
      const isHull = DX.some((dx, way) => isOpen(grid, x + dx, y + DY[way]));
      return TERRAIN[isHull ? 'wall' : 'space'].symbol;
    }
    const symbol = costSymbols.symbolFor(grid.costs[y * width + x]);
    if (symbol) return symbol;
    throw new Error(`The map has more than the limit of ${MAX_OWN_COSTS} different costs`);
  };
  const map = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolAt(x, y)).join(''),
  );
  const name = title.slice(0, LONGEST.name);
  const tip = 'Pick a spot to go there. There is no air limit.';
  const costs = costSymbols.listed;
  return parseLevel(
    JSON.stringify({ version: costs ? 2 : 1, id: 'map', name, tip, costs, decks: [{ map }] }),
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
