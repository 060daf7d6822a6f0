import { Grid, LiveField, Pathfinder } from 'lost-astronaut/pathfinding';
import { figure, printTable, printText, verdict } from '../conformance/markdown.ts';
import { mean, median } from '../conformance/statistics.ts';
import { seeded, type Sketch } from '../support/maps.ts';
import { generated } from './maps.ts';
import { checkCost, timed } from './timing.ts';

const SIDE = 256;
const WARM_UP_TOWERS = 200;
const TOWERS = 300;
const TARGET = 20;

export function benchLiveField() {
  printText(`On ${SIDE}² maps, ${TOWERS} walls are built on seeded cells, after ${WARM_UP_TOWERS} to warm up. After each, a
    \`LiveField\` is read once and \`fieldTo\` makes the field afresh. They must agree on every cell.`);
  const weighted = generated(SIDE);
  const uniform = {
    ...weighted,
    costs: weighted.costs.map((cost) => (cost < Infinity ? 1 : cost)),
  };
  const open = { ...weighted, costs: weighted.costs.map(() => 1) };
  const rows = Object.entries({
    Open: open,
    Walls: uniform,
    'Walls and weights': weighted,
  }).flatMap(([name, map]) =>
    [false, true].map((diagonals) => {
      const { repairs, rebuilds } = build({ ...map, diagonals });
      const ratios = [median, mean].map((middle) => middle(rebuilds) / middle(repairs));
      const figures = [
        figure(median(repairs)),
        figure(median(rebuilds)),
        ...ratios.map((ratio) => `${figure(ratio)}×`),
      ];
      return [`${name}, ${diagonals ? 8 : 4}-way`, ...figures, verdict(ratios[0] >= TARGET)];
    }),
  );
  printTable(
    ['Map', 'Repair, median ms', 'Rebuild', 'Medians', 'Means', `Medians ≥ ${TARGET}×`],
    rows,
  );
}

function build(map: Sketch) {
  const random = seeded(7);
  const grid = new Grid(map);
  const goal = grid.id(SIDE - 1, SIDE / 2);
  const [finder, live] = [new Pathfinder(grid), new LiveField(grid, goal)];
  const towers = Array.from({ length: WARM_UP_TOWERS + TOWERS }, () => {
    let cell = goal;
    while (cell === goal || grid.costAt(cell) === Infinity) cell = random.below(grid.size);
    grid.setCost(cell, Infinity);
    const repair = timed(() => live.costFrom(0));
    const rebuild = timed(() => finder.fieldTo(goal));
    for (let each = 0; each < grid.size; each++) {
      if (grid.costAt(each) < Infinity)
        checkCost(live.costFrom(each), rebuild.result.costFrom(each));
    }
    return [repair.ms, rebuild.ms];
  }).slice(WARM_UP_TOWERS);
  return { repairs: towers.map(([ms]) => ms), rebuilds: towers.map(([, ms]) => ms) };
}
