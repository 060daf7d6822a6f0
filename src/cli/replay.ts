import { parseArgs } from 'node:util';
import { replay } from '../navigation/failures/replay.ts';
import { MAX_REPORT_MEGABYTES, parseReport } from '../navigation/failures/failure-report.ts';
import type { NavMap } from '../station/nav-map.ts';
import type { Position } from '../pathfinding/index.ts';
import { EXIT, placeName, readInput, type Command } from './command.ts';

export const replayCommand: Command = {
  usage: 'replay FILE [--json]',
  help: `Runs the request in a saved failure report again, on the map as it was then.

  --json  Print { status, recorded, route }. recorded is the status in the report.

Exit code: 0 a route reaches the goal, 1 none does, 2 bad input.`,

  run(args) {
    const options = { json: { type: 'boolean' } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const report = parseReport(readInput(positionals, MAX_REPORT_MEGABYTES));
    const { map, request, status: recorded } = report;
    const { status, cells } = replay(report);

    if (values.json) {
      const route = Array.from(cells, (cell) => positionOf(map, cell));
      console.log(JSON.stringify({ status, recorded, route }));
    } else {
      const name = (cell: number): string => placeName(positionOf(map, cell), map.decks);
      const goals = request.goals.map(name).join(' or ');
      console.log(`From ${name(request.start)} to ${goals}: ${status}. Recorded as ${recorded}.`);
      for (const cell of cells) console.log(`  ${name(cell)}`);
    }
    return status === 'found' ? EXIT.yes : EXIT.no;
  },
};

function positionOf({ width, height }: NavMap, cell: number): Position {
  const row = Math.floor(cell / width);
  return { x: cell % width, y: row % height, deck: Math.floor(row / height) };
}
