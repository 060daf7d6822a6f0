import { replay } from '../navigation/failures/replay.ts';
import { MAX_REPORT_MEGABYTES, parseReport } from '../navigation/failures/report.ts';
import type { NavMap } from '../navigation/request.ts';
import { readFile } from './read-file.ts';

export const REPLAY_HELP = `Usage: lost-astronaut replay FILE [--json]

Runs the request in a saved failure report again, on the map as it was then.

  --json  Print { status, recorded, route }. recorded is the status in the report.

Exit code: 0 a route reaches the goal, 1 none does, 2 bad input.`;

interface Place {
  readonly x: number;
  readonly y: number;
  readonly deck: number;
}

/** Prints the outcome of a report's request, and returns the exit code. */
export function replayFile(file: string, asJson: boolean): number {
  const incident = parseReport(readFile(file, MAX_REPORT_MEGABYTES));
  const { map, request, status: recorded } = incident;
  const { status, cells } = replay(incident);

  if (asJson) {
    const route = Array.from(cells, (cell) => placeOf(map, cell));
    console.log(JSON.stringify({ status, recorded, route }));
  } else {
    const name = (cell: number): string => {
      const { x, y, deck } = placeOf(map, cell);
      return `(${x}, ${y})${map.decks > 1 ? ` on deck ${deck}` : ''}`;
    };
    const goals = request.goals.map(name).join(' or ');
    console.log(`From ${name(request.start)} to ${goals}: ${status}. Recorded as ${recorded}.`);
    for (const cell of cells) console.log(`  ${name(cell)}`);
  }
  return status === 'found' ? 0 : 1;
}

function placeOf({ width, height }: NavMap, cell: number): Place {
  const row = Math.floor(cell / width);
  return { x: cell % width, y: row % height, deck: Math.floor(row / height) };
}
