import { Grid, NavMesh, Pathfinder, smoothPath, type Point } from 'lost-astronaut/pathfinding';
import { printTable, printText } from '../conformance/markdown.ts';
import type { Query } from '../conformance/scenarios.ts';
import { LARGE_MAPS, load, sampled, UNIFORM_8, type Settings } from './maps.ts';
import { meanAndP99, timeInTurns } from './timing.ts';

const centre = ({ x, y }: Point) => ({ x: x + 0.5, y: y + 0.5 });

export function benchMesh({ folder, queries }: Settings) {
  printText(`Mean ms a line (p99), warm and in turns, over ${queries} scenarios a map on uniform 8-way
    ground. Each line must end at its goal; the section any-angle checks lines in full.`);
  const results = LARGE_MAPS.map((name) => {
    const { map, scenarios } = load(folder, name, UNIFORM_8);
    const grid = new Grid(map);
    const [mesh, finder] = [new NavMesh(grid), new Pathfinder(grid)];
    const byMesh = ({ from, to }: Query) => mesh.find(centre(from), centre(to)).line;
    const byGrid = ({ start, goal }: Query) =>
      smoothPath(grid, finder.find(start, goal, { algorithm: 'auto' }).nodes, { radius: 0 });
    const jobs = [byMesh, byGrid].map((run) => ({ run, check }));
    return timeInTurns(sampled(map, scenarios, queries), jobs).map(meanAndP99);
  });
  printTable(
    ['Method', ...LARGE_MAPS],
    ['NavMesh', "`'auto'`, smoothed"].map((label, i) => [label, ...results.map((row) => row[i])]),
  );
}

function check(line: Point[], { to, source }: Query) {
  const [end, goal] = [line.at(-1), centre(to)];
  if (end?.x !== goal.x || end.y !== goal.y) throw new Error(`${source}: the line misses its goal`);
}
