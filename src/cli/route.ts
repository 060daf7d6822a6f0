import { TICKS_PER_COST } from '../navigation/ticks.ts';
import { parseMovingAiMap, Pathfinder, type Grid, type Position } from '../pathfinding/index.ts';
import { Simulation } from '../sim/simulation.ts';
import { parseLevel } from '../station/level.ts';
import { TERRAIN } from '../station/terrain.ts';
import { readFile } from './read-file.ts';

/** A 4096×4096 map is just under this. */
const MAX_MEGABYTES = 17;
/** The largest map that is drawn. */
const DRAWN = { columns: 100, rows: 100 };

export const ROUTE_HELP = `Usage: lost-astronaut route FILE --from x,y --to x,y [--json]

Finds the cheapest route over a level or a Moving AI .map, and prints each step's
cost. A small map is drawn too. A level is priced in air, as it stands at the start.

  --from, --to  A tile, from 0,0 at the top left. Add a deck as x,y,deck.
  --json        Print { status, cost, steps }. cost is null if there is no route.

Exit code: 0 a route, 1 none, 2 bad input.`;

/** A file that can be routed over. */
interface Chart {
  readonly grid: Grid;
  symbolOn(cell: number): string;
  /** Each cell on the way with the cost so far; none if there is no route. */
  route(start: number, goal: number): { readonly cell: number; readonly total: number }[];
}

interface Step extends Position {
  readonly cost: number;
}

/** Prints the route, and returns the exit code. */
export function routeFile(file: string, from: string, to: string, asJson: boolean): number {
  const text = readFile(file, MAX_MEGABYTES);
  const chart =
    text.trimStart().startsWith('{') || /\.json$/i.test(file) ? levelChart(text) : mapChart(text);
  const { grid } = chart;
  const route = chart.route(cellNamed(grid, '--from', from), cellNamed(grid, '--to', to));
  const cost = route.at(-1)?.total ?? null;
  const steps = route.map(({ cell, total }, i): Step => ({
    ...grid.position(cell),
    cost: Number((total - (route[i - 1]?.total ?? 0)).toPrecision(10)),
  }));

  if (asJson)
    console.log(JSON.stringify({ status: cost === null ? 'unreachable' : 'found', cost, steps }));
  else if (cost === null) console.log(`No route from ${from} to ${to}.`);
  else {
    if (grid.width <= DRAWN.columns && grid.size / grid.width <= DRAWN.rows) {
      console.log(
        draw(
          chart,
          route.map(({ cell }) => cell),
        ),
      );
    }
    for (const step of steps.slice(1)) {
      const place = [step.x, step.y, ...(grid.decks > 1 ? [step.deck] : [])].join(',');
      console.log(`${step.cost.toFixed(2).padStart(8)}  ${place}`);
    }
    console.log(`${cost.toFixed(2).padStart(8)}  in all`);
  }
  return cost === null ? 1 : 0;
}

function mapChart(text: string): Chart {
  const grid = parseMovingAiMap(text);
  return {
    grid,
    symbolOn: (cell) => (grid.costAt(cell) < Infinity ? '.' : '#'),
    route(start, goal) {
      const { nodes } = new Pathfinder(grid).find(start, goal, { algorithm: 'auto' });
      let total = 0;
      return nodes.map((cell, i) => {
        const [here, before] = [cell, nodes[i - 1] ?? cell].map((id) => grid.position(id));
        return { cell, total: (total += Math.hypot(here.x - before.x, here.y - before.y)) };
      });
    },
  };
}

function levelChart(text: string): Chart {
  const { station, planner, rules, opening } = new Simulation(parseLevel(text));
  return {
    grid: station.gridFor(rules.powerOf(opening)),
    symbolOn: (cell) => TERRAIN[station.terrainOn(cell)].symbol,
    route(start, goal) {
      const { arrives, route } = planner.plan({ ...opening, cell: start }, goal);
      // A wait has a milestone for each tick. It is listed as one step that goes nowhere.
      const steps = route.filter(
        ({ cell }, i) => cell !== route[i - 1]?.cell || cell !== route[i + 1]?.cell,
      );
      return arrives ? steps.map(({ cell, air }) => ({ cell, total: air / TICKS_PER_COST })) : [];
    },
  };
}

function cellNamed(grid: Grid, flag: string, typed: string): number {
  if (!/^\s*\d+\s*(,\s*\d+\s*){1,2}$/.test(typed)) {
    throw new Error(`${flag} takes x,y or x,y,deck in whole numbers, not ${JSON.stringify(typed)}`);
  }
  const [x, y, deck] = typed.split(',').map(Number);
  return grid.id(x, y, deck);
}

function draw(chart: Chart, cells: readonly number[]): string {
  const { size, width } = chart.grid;
  const tiles = Array.from({ length: size }, (_, cell) => chart.symbolOn(cell));
  for (const cell of cells) tiles[cell] = 'o';
  tiles[cells[0]] = 'A';
  tiles[cells[cells.length - 1]] = 'B';
  const rows = Array.from({ length: size / width }, (_, y) =>
    tiles.slice(y * width, (y + 1) * width),
  );
  return `${rows
    .map((row) => row.join('').trimEnd())
    .join('\n')
    .trimEnd()}\n`;
}
