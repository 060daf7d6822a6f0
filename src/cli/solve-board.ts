import { Board } from '../sim/lockdown/board.ts';
import { placedPieces } from '../sim/lockdown/layout.ts';
import { solveBoard } from '../sim/lockdown/solver.ts';
import type { Station } from '../station/station.ts';
import { TICKS_PER_COST } from '../station/ticks.ts';
import { EXIT, type ExitCode } from './command.ts';

/** What `solve` prints for a Lockdown board. */
export function printBoardSolution(station: Station, asJson: boolean): ExitCode {
  const result = solveBoard(new Board(station));
  const { outcome, layouts } = result;
  const winnable = outcome === 'gave up' ? null : outcome === 'won';
  const lead = outcome === 'won' ? result.lead / TICKS_PER_COST : null;
  const layout = outcome === 'won' ? placedPieces(result.layout, station.width) : [];

  if (asJson) console.log(JSON.stringify({ winnable, lead, layout }));
  else if (winnable === null) console.log(`Gave up after ${layouts} layouts.`);
  else if (!winnable) console.log(`Unwinnable; ${layouts} layouts searched.`);
  else {
    console.log(`Winnable. The best lead is ${lead}; ${layouts} layouts searched.`);
    for (const { piece, x, y } of layout) console.log(`  ${piece} at (${x}, ${y})`);
    if (layout.length === 0) console.log('  Every piece stays in the box.');
  }
  return winnable ? EXIT.yes : EXIT.no;
}
