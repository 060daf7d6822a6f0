import { DStarLite, Grid, Pathfinder } from 'lost-astronaut/pathfinding';
import { verifiedCost } from '../conformance/movement-rules.ts';
import { printText } from '../conformance/markdown.ts';
import type { Query } from '../conformance/scenarios.ts';
import { evenly } from '../conformance/statistics.ts';
import type { Sketch } from '../support/maps.ts';
import { printAgainstAStar, type TimePair } from './against-astar.ts';
import { LARGE_MAPS, load, offsetsOf, UNIFORM_8, WEIGHTED_8, type Settings } from './maps.ts';
import { checkCost, timed } from './timing.ts';

const WALKS = 6;
const OBSTACLES = 10;
const STEPS_BETWEEN_OBSTACLES = 8;
const OBSTACLE_STEPS_AHEAD = 4;

export function benchRepair({ folder }: Settings) {
  printText(`Mean ms (p99), after one walk to warm up, over ${WALKS} walks a map from the longest tenth
    of its scenarios. Up to ${OBSTACLES} times a walk, the walker takes ${STEPS_BETWEEN_OBSTACLES} steps and a 3×3 wall
    appears on its route, centred ${OBSTACLE_STEPS_AHEAD} steps ahead. D* Lite repairs the route and A* finds it
    afresh; both are walked step by step and must cost the same. The first plan is not counted.`);
  for (const variant of [WEIGHTED_8, UNIFORM_8]) {
    const pairs = LARGE_MAPS.map((name) => {
      const { map, scenarios } = load(folder, name, variant);
      const longest = evenly(scenarios.slice(-Math.ceil(scenarios.length / 10)), WALKS + 1);
      const [, ...walks] = longest.map((query) => walk(map, query));
      return walks.flat();
    });
    printAgainstAStar(variant, 'D\\* Lite', pairs, 10);
  }
}

function walk(original: Sketch, { start, goal }: Query): TimePair[] {
  const map = { ...original, costs: original.costs.slice() };
  const grid = new Grid(map);
  const finder = new Pathfinder(grid);
  const planner = new DStarLite(grid, goal);
  // Both search once, so that neither is timed while it sets up.
  finder.find(start, goal, { algorithm: 'astar' });
  let { nodes } = planner.routeFrom(start);

  const pairs = [];
  while (
    pairs.length < OBSTACLES &&
    nodes.length > STEPS_BETWEEN_OBSTACLES + OBSTACLE_STEPS_AHEAD
  ) {
    const ends = { start: nodes[STEPS_BETWEEN_OBSTACLES], goal };
    for (const offset of [0, ...offsetsOf(map)]) {
      const cell = nodes[STEPS_BETWEEN_OBSTACLES + OBSTACLE_STEPS_AHEAD] + offset;
      if (cell in map.costs) grid.setCost(cell, (map.costs[cell] = Infinity));
    }
    const repair = timed(() => planner.routeFrom(ends.start));
    const fresh = timed(() => finder.find(ends.start, goal, { algorithm: 'astar' }));
    checkCost(verifiedCost(map, ends, repair.result), verifiedCost(map, ends, fresh.result));
    pairs.push({ ms: repair.ms, aStarMs: fresh.ms });
    nodes = repair.result.nodes;
  }
  return pairs;
}
