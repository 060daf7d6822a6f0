import type { Grid } from '../../pathfinding/index.ts';
import type { RouteMethod } from '../../sim/puzzle/route-planner.ts';
import type { LabState } from './lab-state.ts';
import { withSwitchesApplied } from './maps/lab-map.ts';
import { build } from './maps/map-data.ts';
import { stationMap } from './maps/station-map.ts';
import { memo } from './memo.ts';
import { whyNot, type MethodName } from './search/methods.ts';
import { runnerFor } from './search/runners.ts';

/** Routes the astronaut by one of the lab's methods, under the lab's switches. */
export function astronautMethodFor(
  { host, stationSetup: setup }: LabState,
  name: MethodName,
): { readonly method: RouteMethod; readonly refusal: () => string | undefined } {
  let grid: Grid = host.grid;
  const prepared = memo(
    () => [grid, grid.editLog.revision],
    () => {
      const map = build(withSwitchesApplied(stationMap(host, grid, 0, 0), setup));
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
