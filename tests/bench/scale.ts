import { Grid, Pathfinder, type Algorithm } from 'lost-astronaut/pathfinding';
import { verifiedCost } from '../conformance/movement-rules.ts';
import { figure, printTable, printText } from '../conformance/markdown.ts';
import { median } from '../conformance/statistics.ts';
import { generated, type Settings } from './maps.ts';
import { bytesInUse } from './memory.ts';
import { checkCost, timed } from './timing.ts';

const SIDES = [256, 512, 1024, 2048, 4096];
const MAX_SIDE_REPEATED = 512;
const MAX_SIDE_PREPARED = 1024;

export function benchScale({ all }: Settings) {
  printText(`Generated weighted 8-way maps with a wall on one cell in ten, and routes from corner to
    corner, each walked step by step and held to the field's cost. After a warm-up, the median of
    three runs up to ${MAX_SIDE_REPEATED}², and one run above. A row that stays level grows in step
    with the map.`);
  const labels = [...measure(SIDES[0], true).keys()];
  const columns = SIDES.map((side) => {
    const length = side <= MAX_SIDE_REPEATED ? 3 : 1;
    const runs = Array.from({ length }, () => measure(side, all || side <= MAX_SIDE_PREPARED));
    return labels.map((label) => {
      const values = runs.flatMap((run) => run.get(label) ?? []);
      return values.length > 0 ? figure(median(values)) : 'needs `--all`';
    });
  });
  printTable(
    ['For each cell', ...SIDES.map((side) => `${side}²`)],
    labels.map((label, i) => [label, ...columns.map((column) => column[i])]),
  );
}

function measure(side: number, prepare: boolean) {
  const map = generated(side);
  const cells = side * side;
  const ends = { start: 0, goal: cells - 1 };
  const rows = new Map<string, number>();
  const baseline = bytesInUse();
  const time = <T>(label: string, work: () => T) => {
    const { result, ms } = timed(work);
    rows.set(`${label}, ns`, (ms * 1e6) / cells);
    return result;
  };
  const recordMemory = (label: string) =>
    rows.set(`${label}, bytes`, (bytesInUse() - baseline) / cells);

  const finder = time('A new grid and finder', () => new Pathfinder(new Grid(map)));
  const least = time('A field', () => finder.field(ends.start).costTo(ends.goal));
  const find = (algorithm: Algorithm, note = '') => {
    const label = `\`'${algorithm}'\`${note}`;
    const route = time(label, () => finder.find(ends.start, ends.goal, { algorithm }));
    checkCost(verifiedCost(map, ends, route), least);
  };
  find('dijkstra');
  find('astar');
  recordMemory('Memory unprepared');
  if (!prepare) return rows;
  time('`prepare()`', () => finder.prepare());
  find('auto', ' prepared');
  recordMemory('Memory prepared');
  return rows;
}
