import { NavMesh, Pathfinder, type Grid, type Point } from '../../../pathfinding/index.ts';
import { lineCost, portal, type Rectangle } from '../../../pathfinding/internal.ts';
import { neighboursOf } from '../maps/map-data.ts';
import type { Runner, Segment } from './runner.ts';

export function meshRunner(grid: Grid): Runner {
  const mesh = new NavMesh(grid);
  const centreOf = (cell: number): Required<Point> => {
    const { x, y, deck } = grid.position(cell);
    return { x: x + 0.5, y: y + 0.5, deck };
  };
  const inStackedRows = ({ x, y, deck = 0 }: Point): Point => ({
    x,
    y: y + deck * grid.height,
    deck,
  });
  const sidesOf = ({ left, top, right, bottom }: Rectangle, deck: number): number[] => [
    left,
    top + deck * grid.height,
    right,
    bottom + deck * grid.height,
  ];
  return {
    cost: (start, goal) => mesh.find(centreOf(start), centreOf(goal)).cost,
    explain(start, goal) {
      const found = mesh.find(centreOf(start), centreOf(goal));
      const line = found.line.map(inStackedRows);
      const { polygons, search } = mesh.search;
      search.tree.clear();
      const corridors = mesh.search.find(centreOf(start), centreOf(goal));
      const sides: number[] = [];
      // Polygons are numbered in the order of their first cells.
      for (let cell = 0, next = 0; cell < grid.size; cell++) {
        const { x, y, deck } = grid.position(cell);
        if (polygons.at(x, y, deck) === next) sides.push(...sidesOf(polygons.box(next++), deck));
      }
      const corridor = corridors.flatMap(({ boxes, to }) =>
        boxes.flatMap((box) => sidesOf(box, to.deck)),
      );
      const portals = corridors.flatMap(({ boxes, to: { deck } }) =>
        boxes
          .slice(1)
          .map((box, i) => portal(boxes[i], box).map((end) => inStackedRows({ ...end, deck }))),
      );
      return {
        cells: cellsAlong(grid, line, start, goal),
        nodes: search.tree.reached().filter((node) => search.tree.settled[node]).length,
        mesh: {
          polygons: Int32Array.from(sides),
          corridor: Int32Array.from(corridor),
          portals,
          line,
          segments: segmentsOf(grid, found.line),
        },
      };
    },
  };
}

function segmentsOf(grid: Grid, line: readonly Point[]): Segment[] {
  const points = line.map(({ x, y, deck = 0 }) => ({ x, y, deck }));
  const cellAt = ({ x, y, deck }: Point): number => grid.id(Math.floor(x), Math.floor(y), deck);
  return points.slice(1).map((to, i) => {
    const from = points[i];
    const isRide = from.deck !== to.deck;
    const cost = isRide
      ? neighboursOf(grid, cellAt(from)).get(cellAt(to))!
      : lineCost(grid, from, to);
    return { to, isRide, cost };
  });
}

/**
 * The cheapest route over the cells within a tile of a line. The game needs it because its rules move
 * bodies from cell to cell.
 */
function cellsAlong(grid: Grid, line: readonly Point[], start: number, goal: number): number[] {
  const near = new Set([start, goal]);
  line.slice(1).forEach((to, i) => {
    const from = line[i];
    const samples = Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y)) || 1;
    for (let sample = 0; sample <= samples; sample++) {
      const x = Math.round(from.x + ((to.x - from.x) * sample) / samples);
      const y = Math.round(from.y + ((to.y - from.y) * sample) / samples);
      const cell = y * grid.width + x;
      for (const back of [0, 1, grid.width, grid.width + 1]) near.add(cell - back);
    }
  });
  return new Pathfinder(grid).find(start, goal, { filter: (_, cell) => near.has(cell) }).nodes;
}
