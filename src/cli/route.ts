import { parseArgs } from 'node:util';
import type { Grid, Position } from '../pathfinding/index.ts';
import { routeMapOf, drawRouteMap, type RouteMap } from './route-map.ts';
import { EXIT, onDeck, readInput, type Command } from './command.ts';

/** A 4096×4096 map is just under this. */
const MAX_MEGABYTES = 17;
/** A map with more columns or rows than this is not drawn. */
const MAX_DRAWN_SIDE_TILES = 100;
const STEPS_PER_WRITE = 10_000;

const OPTIONS = {
  from: { type: 'string' },
  to: { type: 'string' },
  walls: { type: 'string', multiple: true },
  json: { type: 'boolean' },
} as const;

interface Step extends Position {
  readonly cost: number;
}

export const routeCommand: Command = {
  usage: 'route FILE --from x,y --to x,y [--walls LIST] [--json]',
  help: `Finds the cheapest route over a level, a Tiled map (JSON or TMX), a CSV or text
grid, or a Moving AI .map, and prints each step's cost. A small map is drawn too.
A level is priced in air, as it stands at the start.

  --from, --to  A tile, from 0,0 at the top left. Add a deck as x,y,deck,
                where 0 is the one that the game calls deck 1.
  --walls       For a map that marks no walls: the layers, tile numbers or values
                that are walls, as in --walls Trees,10-12 or --walls 1; or none.
  --json        Print { status, cost, steps }. cost is null if there is no route.

Exit code: 0 a route, 1 none, 2 bad input.`,

  async run(args) {
    const { values, positionals } = parseArgs({
      args: withNegativeWallsJoined(args),
      options: OPTIONS,
      allowPositionals: true,
    });
    const { from, to, walls = [], json } = values;
    const map = await routeMapOf(positionals[0], readInput(positionals, MAX_MEGABYTES), walls);
    const { grid } = map;
    const [start, goal] = [cellNamed(grid, '--from', from), cellNamed(grid, '--to', to)];
    const obstacle = obstacleAt(map, start, goal);
    const route = obstacle ? [] : map.route(start, goal);
    const cost = route.at(-1)?.total ?? null;
    if (json) printJson(cost, stepsOf(grid, route));
    else if (cost === null) {
      const [a, b] = [start, goal].map((cell) => tileName(grid.position(cell), grid.decks));
      console.log(`No route from ${a} to ${b}${obstacle ? `: ${obstacle}` : ''}.`);
    } else {
      const cells = route.map(({ cell }) => cell);
      const fits = Math.max(grid.width, grid.height * grid.decks) <= MAX_DRAWN_SIDE_TILES;
      if (fits) console.log(`${drawRouteMap(map, cells)}\n`);
      printCosts(grid, stepsOf(grid, route), cost);
    }
    return cost === null ? EXIT.no : EXIT.yes;
  },
};

/** `parseArgs` takes the -1 of `--walls -1` for a flag, unless it is written `--walls=-1`. */
function withNegativeWallsJoined(args: readonly string[]): string[] {
  const isNegativeWall = (i: number): boolean =>
    args[i - 1] === '--walls' && /^-[\d.]/.test(args[i]);
  return args.flatMap((arg, i) => {
    if (isNegativeWall(i + 1)) return [];
    return isNegativeWall(i) ? `--walls=${arg}` : arg;
  });
}

function cellNamed(grid: Grid, flag: string, typed: string | undefined): number {
  if (typed === undefined) throw new Error(`${flag} x,y is missing`);
  if (!/^\s*\d+\s*(,\s*\d+\s*){1,2}$/.test(typed)) {
    throw new Error(`${flag} takes x,y or x,y,deck in whole numbers, not ${JSON.stringify(typed)}`);
  }
  const [x, y, deck] = typed.split(',').map(Number);
  if (deck >= grid.decks) {
    const range = grid.decks > 1 ? `0 to ${grid.decks - 1}` : 'only 0';
    throw new Error(`${flag} counts decks from 0, so here it takes ${range}, not ${deck}`);
  }
  return grid.id(x, y, deck);
}

/** What is wrong with either end of a route, if anything. */
function obstacleAt(map: RouteMap, start: number, goal: number): string | undefined {
  if (map.grid.costAt(start) === Infinity) return `the start is ${map.solidName}`;
  if (map.grid.costAt(goal) === Infinity) return `the goal is ${map.solidName}`;
  return map.isTrack(goal) ? 'nobody stops on a debris track' : undefined;
}

function tileName({ x, y, deck }: Position, decks: number): string {
  return `${x},${y}${onDeck(deck, decks)}`;
}

/** In batches, since a maze can take millions of steps: too many to write one by one, or all at once. */
function* stepsOf(grid: Grid, route: ReturnType<RouteMap['route']>): Generator<Step[]> {
  for (let first = 0; first < route.length; first += STEPS_PER_WRITE) {
    yield route.slice(first, first + STEPS_PER_WRITE).map(({ cell, total }, i) => {
      const { x, y, deck } = grid.position(cell);
      const cost = total - (route[first + i - 1]?.total ?? 0);
      // Subtraction leaves rounding noise.
      return { x, y, deck, cost: Math.round(1e9 * cost) / 1e9 };
    });
  }
}

function printJson(cost: number | null, batches: Iterable<Step[]>): void {
  const status = cost === null ? 'unreachable' : 'found';
  const steps = Array.from(batches, (batch) => JSON.stringify(batch).slice(1, -1));
  console.log(`{"status":"${status}","cost":${cost},"steps":[${steps.join()}]}`);
}

function printCosts({ decks }: Grid, batches: Iterable<Step[]>, total: number): void {
  const line = (cost: number, label: string): string => `${cost.toFixed(2).padStart(8)}  ${label}`;
  for (const batch of batches) {
    // Only the start costs nothing.
    const steps = batch.filter(({ cost }) => cost > 0);
    const lines = steps.map((step) => line(step.cost, tileName(step, decks)));
    if (lines.length > 0) console.log(lines.join('\n'));
  }
  console.log(line(total, 'in all'));
}
