import { parseArgs } from 'node:util';
import type { Grid, Position } from '../pathfinding/index.ts';
import { chartOf, draw } from './chart.ts';
import { EXIT, readInput, type Command } from './command.ts';

/** A 4096×4096 map is just under this. */
const MAX_MEGABYTES = 17;
/** A map with more columns or rows than this is not drawn. */
const LONGEST_SIDE = 100;

const OPTIONS = {
  from: { type: 'string' },
  to: { type: 'string' },
  json: { type: 'boolean' },
} as const;

interface Step extends Position {
  readonly cost: number;
}

export const routeCommand: Command = {
  usage: 'route FILE --from x,y --to x,y [--json]',
  help: `Finds the cheapest route over a level or a Moving AI .map, and prints each step's
cost. A small map is drawn too. A level is priced in air, as it stands at the start.

  --from, --to  A tile, from 0,0 at the top left. Add a deck as x,y,deck.
  --json        Print { status, cost, steps }. cost is null if there is no route.

Exit code: 0 a route, 1 none, 2 bad input.`,

  run(args) {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const { from, to, json } = values;
    const chart = chartOf(positionals[0], readInput(positionals, MAX_MEGABYTES));
    const { grid } = chart;
    const route = chart.route(cellNamed(grid, '--from', from), cellNamed(grid, '--to', to));
    const cost = route.at(-1)?.total ?? null;
    const steps = route.map(({ cell, total }, i): Step => ({
      ...grid.position(cell),
      // Subtraction leaves rounding noise.
      cost: Number((total - (route[i - 1]?.total ?? 0)).toPrecision(10)),
    }));

    const status = cost === null ? 'unreachable' : 'found';
    if (json) console.log(JSON.stringify({ status, cost, steps }));
    else if (cost === null) console.log(`No route from ${from} to ${to}.`);
    else {
      const cells = route.map(({ cell }) => cell);
      const fits = Math.max(grid.width, grid.height * grid.decks) <= LONGEST_SIDE;
      if (fits) console.log(`${draw(chart, cells)}\n`);
      printCosts(grid, steps, cost);
    }
    return cost === null ? EXIT.no : EXIT.yes;
  },
};

function cellNamed(grid: Grid, flag: string, typed: string | undefined): number {
  if (typed === undefined) throw new Error(`${flag} x,y is missing`);
  if (!/^\s*\d+\s*(,\s*\d+\s*){1,2}$/.test(typed)) {
    throw new Error(`${flag} takes x,y or x,y,deck in whole numbers, not ${JSON.stringify(typed)}`);
  }
  const [x, y, deck] = typed.split(',').map(Number);
  return grid.id(x, y, deck);
}

function printCosts({ decks }: Grid, steps: readonly Step[], total: number): void {
  const print = (cost: number, label: string): void =>
    console.log(`${cost.toFixed(2).padStart(8)}  ${label}`);
  for (const { x, y, deck, cost } of steps.slice(1)) {
    print(cost, decks > 1 ? `${x},${y},${deck}` : `${x},${y}`);
  }
  print(total, 'in all');
}
