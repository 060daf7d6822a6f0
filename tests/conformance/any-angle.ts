// Holds the methods that draw straight lines to the optimal Euclidean lengths.
import { Grid, NavMesh, Pathfinder, smoothPath, type Point } from 'lost-astronaut/pathfinding';
import { lengthOf } from '../support/geometry.ts';
import type { Sketch } from '../support/maps.ts';
import { sameCost } from '../support/oracle.ts';
import { isClear, isOpen } from './movement-rules.ts';
import { printTable, printText } from './markdown.ts';
import { countFailures, EXCESS_COLUMNS, excessOf, judgeExcesses } from './published-lengths.ts';
import type { Query, ScenarioSet } from './scenarios.ts';

/** An empty line means that there is no way. */
type LineMethod = (map: Sketch) => (query: Query) => Point[];

const smoothed: LineMethod = (map) => {
  const grid = new Grid(map);
  const finder = new Pathfinder(grid);
  return ({ from, to }) => {
    const { nodes } = finder.find(cellAt(map, from), cellAt(map, to), { algorithm: 'auto' });
    const line = smoothPath(grid, nodes, { radius: 0 });
    if (line.length === 0) return line;
    return startingAt(map, startingAt(map, line, from).reverse(), to).reverse();
  };
};

const meshed: LineMethod = (map) => {
  const mesh = new NavMesh(new Grid(map));
  return ({ from, to }) => {
    const { line, cost } = mesh.find(from, to);
    const length = line.length > 0 ? lengthOf(line) : Infinity;
    if (!sameCost(length, cost)) throw new Error(`the line is ${length} long, but costs ${cost}`);
    return line;
  };
};

const METHODS = [
  { name: 'smoothPath', method: smoothed, limit: 0.01 },
  { name: 'NavMesh', method: meshed, limit: 0.02 },
];

export function checkAnyAngle(sets: readonly ScenarioSet[]) {
  printText(`The published lengths run between cells' corners, and so does every line measured here.
    NavMesh is given the corners. \`smoothPath\` (radius 0, on the route from \`'auto'\`) runs between
    the centres of the cells at those corners; each end is then moved to its corner, or joined to it
    by one more segment if moving it would cross a wall. Every line must stay out of the walls and be
    no shorter than the published one.`);
  const rows = sets.flatMap(({ name: setName, map, queries }) =>
    METHODS.map(({ name, method, limit }) => {
      const draw = method(map);
      const excesses: number[] = [];
      const failures = countFailures(name, queries, (query) => {
        excesses.push(excessOf(verifiedLength(map, query, draw(query)), query));
      });
      return [setName, name, failures, ...judgeExcesses(excesses, limit)];
    }),
  );
  printTable(['Set', 'Method', 'Wrong answers', ...EXCESS_COLUMNS], rows);
}

function verifiedLength(map: Sketch, { from, to }: Query, line: readonly Point[]): number {
  if (line.length === 0) return Infinity;
  const gaps = lengthOf([from, line[0]]) + lengthOf([line[line.length - 1], to]);
  if (gaps !== 0) throw new Error('the line has a wrong end');
  if (!isClear(map, line)) throw new Error('the line goes through a wall');
  return lengthOf(line);
}

function startingAt(map: Sketch, line: readonly Point[], corner: Point): Point[] {
  const movable = line.length > 1 && isClear(map, [corner, line[1]]);
  return [corner, ...line.slice(movable ? 1 : 0)];
}

/** The cell whose top left corner this is or, if that is a wall, another that touches it. */
function cellAt(map: Sketch, corner: Point): number {
  for (const y of [corner.y, corner.y - 1]) {
    for (const x of [corner.x, corner.x - 1]) if (isOpen(map, x, y)) return y * map.width + x;
  }
  throw new Error(`the point (${corner.x}, ${corner.y}) is inside a wall`);
}
