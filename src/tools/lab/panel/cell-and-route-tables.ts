import { element } from '../../../ui/dom.ts';
import { capitalised } from '../../../ui/text-format.ts';
import { pricedSteps } from '../answers/route-steps.ts';
import type { LabState } from '../lab-state.ts';
import { layersOn, nameOf, solidName } from '../maps/lab-map.ts';
import { neighboursOf } from '../maps/map-data.ts';
import type { ListedRoute, Segment } from '../search/runner.ts';
import { fillTable, note, rounded } from './widgets.ts';

/** A depth-first route can have a hundred thousand steps. */
const MAX_ROWS = 1000;

/** A cell's ID, its cost by layer and its neighbours. */
export function describeCell(labState: LabState): HTMLElement[] {
  const cell = labState.inspected;
  if (cell === undefined) return [note('Point at a cell, or tap it, to inspect it.')];
  const [labMap, data] = [labState.labMap(), labState.data()];
  const lines = [element('b', {}, `${nameOf(labMap, cell)} · ID ${cell}`)];
  if ('costs' in labMap.ground && 'costs' in data) {
    const terrain = labMap.ground.costs[cell];
    const parts = layersOn(labMap, labState.setup).map(
      ([layer, extras]) =>
        `${layer} ${extras[cell] < Infinity ? rounded(extras[cell]) : 'forbids'}`,
    );
    const sum = [`terrain ${labState.setup.terrain ? rounded(terrain) : 1}`, ...parts].join(' + ');
    const total = data.costs[cell] < Infinity ? ` = ${rounded(data.costs[cell])}` : '';
    const closedBy = labMap.shutDoors.includes(cell)
      ? 'shut door'
      : solidName(labMap.terrain, cell);
    lines.push(
      note(terrain < Infinity ? sum + total : `${capitalised(closedBy)}: nobody can enter it.`),
    );
  }
  const steps = [...neighboursOf(labState.map(), cell).keys()].map((to) => {
    const [{ arrow, cost }] = pricedSteps(labState.map(), [cell, to], 0);
    const name = 'edges' in data ? nameOf(labMap, to) : to;
    return element('li', {}, `${arrow} ${name}: ${rounded(cost)}`);
  });
  const neighbours = element('ul', { className: 'neighbours', ariaLabel: 'Neighbours' }, ...steps);
  return [...lines, steps.length > 0 ? neighbours : note('No neighbours.')];
}

/** A route step by step, with each cost and the running total. */
export function listRoute(labState: LabState, route: ListedRoute | undefined): HTMLElement[] {
  if (route && 'segments' in route) return listLine(route.segments);
  if (!route?.length) return [note(route ? 'There is no route.' : 'No route yet.')];
  let total = 0;
  const rows = pricedSteps(labState.map(), route, labState.query().turnPenalty).map(
    ({ to, arrow, cost, turn }, i) => [
      String(i + 1),
      `${arrow} ${nameOf(labState.labMap(), to)}`,
      turn ? `${rounded(cost - turn)} + turn ${turn}` : rounded(cost),
      rounded((total += cost)),
    ],
  );
  return tabulate(rows, `${rows.length} steps, ${rounded(total)} in all.`);
}

function listLine(segments: readonly Segment[]): HTMLElement[] {
  let total = 0;
  const rows = segments.map(({ to, isRide, cost }, i) => {
    // Cells are named by their centres, so a corner is at a half.
    const place = `(${rounded(to.x - 0.5)},${rounded(to.y - 0.5)})`;
    const name = isRide ? `⇒ ${place} deck ${to.deck + 1}` : place;
    return [String(i + 1), name, rounded(cost), rounded((total += cost))];
  });
  return tabulate(rows, `${rows.length} straight lines, ${rounded(total)} in all.`);
}

function tabulate(rows: readonly string[][], summary: string): HTMLElement[] {
  const table = element('table', { ariaLabel: 'The route, step by step' });
  fillTable(table, [['Step', 'To', 'Cost', 'Total'], ...rows.slice(0, MAX_ROWS)]);
  const cut = rows.length > MAX_ROWS ? ` The first ${MAX_ROWS} are listed.` : '';
  return [note(summary + cut), table];
}
