import type { Point } from '../../../pathfinding/index.ts';
import { Random } from '../../../station/random.ts';
import { TileMap } from '../../../station/tile-map.ts';
import { distance } from '../../../view/shared/motion/speed-profile.ts';
import type { ShownMap } from '../../console/console-host.ts';
import { FOUR_NODES } from './edited-graph.ts';
import type { LabMap } from './lab-map.ts';
import type { Edge, GraphData } from './map-data.ts';

const NO_LAYERS_OR_BARRIERS = { layers: {}, shutDoors: [], deadLifts: [] };

const TEN_BY_TEN = [
  '..........',
  '....3.....',
  '..#.3.....',
  '....3...#.',
  '..........',
  '...#####..',
  '..........',
  '.......#..',
  '..........',
  '..........',
];

export function tenByTen(): LabMap {
  const costs = Float64Array.from(TEN_BY_TEN.join(''), (mark) =>
    mark === '#' ? Infinity : Number(mark) || 1,
  );
  return {
    ...NO_LAYERS_OR_BARRIERS,
    ground: { width: 10, height: 10, decks: 1, diagonals: false, costs, fans: [], links: [] },
    layout: new TileMap(10, 10, 1),
    start: 11,
    goal: 88,
    note: 'Without diagonals, (1,1) to (8,8) costs 14 in 14 steps. Three cells cost 3 to enter.',
  };
}

export function randomWeights(seed: number): LabMap {
  const random = new Random(String(seed));
  const walls = [1, 6, 11];
  const cells = new TileMap(5, 5, 1);
  const edges: Edge[] = [];
  for (let from = 0; from < 25; from++) {
    for (let to = 0; to < 25; to++) {
      const isStep = distance(cells.centreOf(from), cells.centreOf(to)) === 1;
      if (isStep && !walls.includes(from) && !walls.includes(to))
        edges.push([from, to, random.between(0, 49)]);
    }
  }
  const positions = Array.from({ length: 25 }, (_, node) => {
    const { x, y } = cells.centreOf(node);
    return { x: 2.4 * x - 0.5, y: 2.4 * y - 0.5 };
  });
  return {
    ...NO_LAYERS_OR_BARRIERS,
    ground: { size: 25, edges },
    layout: layoutOf(positions, 11, 11),
    wallNodes: walls,
    start: 0,
    goal: 2,
    note: 'Cells 1, 6 and 11 are walls, drawn square. Each direction of each step has its own weight, 0 to 49.',
  };
}

/** The graph that a learner can edit, with its nodes round an oval. */
export function smallGraph(graph: GraphData): LabMap {
  const scale = Math.max(1, graph.size / 5);
  const positions = Array.from({ length: graph.size }, (_, node) => {
    const angle = (2 * Math.PI * node) / graph.size;
    return { x: scale * (3.5 - 2.5 * Math.cos(angle)), y: scale * (2.5 - 1.7 * Math.sin(angle)) };
  });
  return {
    ...NO_LAYERS_OR_BARRIERS,
    ground: graph,
    layout: layoutOf(positions, 7 * scale, 5 * scale),
    firstName: 1,
    start: 0,
    goal: Math.min(2, graph.size - 1),
    note:
      graph === FOUR_NODES
        ? 'Watch node 3: it is first reached at 6, and then at 5 through node 2.'
        : 'Your own graph. Share this set-up to keep it.',
  };
}

function layoutOf(positions: readonly Point[], width: number, height: number): ShownMap {
  return {
    width,
    height,
    centreOf: (node) => positions[node],
    cellAt(x, y) {
      const node = positions.findIndex((position) => distance(position, { x, y }) < 1);
      return node < 0 ? undefined : node;
    },
  };
}
