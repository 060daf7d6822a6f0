import { filterSteps } from '../../navigation/filter-steps.ts';
import { Dijkstra, type Space } from '../../pathfinding/dijkstra/index.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { isScrubbed, type Waypoint } from './walk.ts';

/** The way that a doomed walker would survive, and would take if it were the cheapest. */
export interface SafeWay {
  /** In ticks; Infinity if every way meets radiation. */
  readonly price: number;
  readonly route: readonly number[];
}

/** The cheapest way to the pod that enters no radiation, except leaks that are scrubbed by then. */
export function safeWay(
  station: Station,
  ground: Space,
  from: Waypoint,
  scrubs: readonly Waypoint[],
): SafeWay {
  const search: Dijkstra = new Dijkstra({
    size: ground.size,
    stepsFrom(cell, steps): void {
      const tick = from.tick + search.tree.costs[cell];
      ground.stepsFrom(cell, steps);
      filterSteps(
        steps,
        (next) => !TERRAIN[station.terrainOn(next)].hot || isScrubbed(scrubs, next, tick),
      );
    },
  });
  const { cost, nodes } = search.find(from.cell, station.pod!);
  return { price: cost, route: nodes };
}
