import type { Grid } from '../../pathfinding/index.ts';
import type { Method } from '../../sim/planner.ts';
import type { Bench } from './bench.ts';
import { priced } from './maps/board.ts';
import { build } from './maps/map-data.ts';
import { stationBoard } from './maps/station-board.ts';
import { memo } from './memo.ts';
import { whyNot, type MethodName } from './search/methods.ts';
import { runnerFor } from './search/runners.ts';

/** Routes the astronaut by one of the lab's methods, under the lab's switches. */
export function pilotFor(
  { host, stationSetup: setup }: Bench,
  name: MethodName,
): { readonly method: Method; readonly refusal: () => string | undefined } {
  let grid: Grid = host.grid;
  const prepared = memo(
    () => [grid, grid.journal.revision],
    () => {
      const map = build(priced(stationBoard(host, grid, 0, 0), setup));
      const refusal = whyNot(name, map, setup.turnPenalty);
      return { refusal, runner: refusal ? undefined : runnerFor(name, map, setup.turnPenalty) };
    },
  );
  return {
    method(powered, start, goal) {
      grid = powered;
      return prepared().runner?.explain(start, goal).cells ?? [];
    },
    refusal: () => prepared().refusal,
  };
}
