import type { Blockage } from '../answers/why-no-path.ts';
import { costsByPart, pricedSteps, totalCost } from '../answers/route-steps.ts';
import type { Opening } from '../answers/fewest-openings.ts';
import type { LabState } from '../lab-state.ts';
import { layersOn, nameOf, solidName, type LabMap } from '../maps/lab-map.ts';
import { rounded } from './widgets.ts';

/** How many openings are named. All are marked. */
const MAX_NAMED_OPENINGS = 6;

/** Two routes' costs side by side, and what makes the second dearer. */
export function compareRouteCosts(
  labState: LabState,
  best: readonly number[],
  detour: readonly number[],
): { rows: string[][]; finding: string } {
  const routes = [best, detour].map((cells) =>
    pricedSteps(labState.map(), cells, labState.query().turnPenalty),
  );
  const layers = layersOn(labState.labMap(), labState.setup);
  const [ours, theirs] = routes.map((steps) => costsByPart(steps, layers));
  const parts = [...new Set([...ours.keys(), ...theirs.keys()])]
    .sort()
    .map((part) => ({ part, cost: ours.get(part) ?? 0, other: theirs.get(part) ?? 0 }));
  const [least, most] = routes.map((steps) => totalCost(steps));
  const rows = [
    ['', 'Best, solid', 'Yours, dashed'],
    ...parts.map(({ part, cost, other }) => [part, rounded(cost), rounded(other)]),
    ['Total', rounded(least), rounded(most)],
    ['Steps', ...routes.map(({ length }) => String(length))],
  ];
  if (most - least <= 1e-9 * least)
    return { rows, finding: 'is just as cheap: it lies on a best route' };
  const worst = parts.reduce((a, b) => (b.other - b.cost > a.other - a.cost ? b : a));
  return { rows, finding: `costs ${rounded(most - least)} more, chiefly for ${worst.part}` };
}

export function describeOpenings(
  labMap: LabMap,
  { fewest, fewestWithoutCutting }: Blockage,
): string {
  const list = (openings: readonly Opening[]): string => {
    const named = openings
      .slice(0, MAX_NAMED_OPENINGS)
      .map(
        ([cell, barrier]) =>
          `${barrier === 'solid' ? solidName(labMap.terrain, cell) : barrier} ${nameOf(labMap, cell)}`,
      );
    return `(${openings.length}): ${named.join(', ')}${openings.length > MAX_NAMED_OPENINGS ? '…' : '.'}`;
  };
  return [
    fewest && `Crosses mark the fewest cells that would open a way ${list(fewest)}`,
    fewestWithoutCutting &&
      `Rings mark the fewest that cut through nothing solid ${list(fewestWithoutCutting)}`,
  ].join(' ');
}
