import type { Blockage } from '../answers/why-no-path.ts';
import { costsByPart, pricedSteps, totalOf } from '../answers/route-steps.ts';
import type { Opening } from '../answers/fewest-openings.ts';
import type { LabState } from '../lab-state.ts';
import { layersOn, nameOf, solidName, type LabMap } from '../maps/lab-map.ts';
import { rounded } from './widgets.ts';

/** How many openings are named. All are marked. */
const NAMED = 6;

/** Two routes' costs side by side, and what makes the second dearer. */
export function weigh(
  bench: LabState,
  best: readonly number[],
  detour: readonly number[],
): { rows: string[][]; finding: string } {
  const routes = [best, detour].map((cells) =>
    pricedSteps(bench.map(), cells, bench.query().turnPenalty),
  );
  const layers = layersOn(bench.board(), bench.setup);
  const [ours, theirs] = routes.map((strides) => costsByPart(strides, layers));
  const parts = [...new Set([...ours.keys(), ...theirs.keys()])]
    .sort()
    .map((part) => ({ part, cost: ours.get(part) ?? 0, other: theirs.get(part) ?? 0 }));
  const [least, most] = routes.map((strides) => totalOf(strides));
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

export function remedies(board: LabMap, { fewest, gentlest }: Blockage): string {
  const list = (openings: readonly Opening[]): string => {
    const named = openings
      .slice(0, NAMED)
      .map(
        ([cell, barrier]) =>
          `${barrier === 'solid' ? solidName(board.terrain, cell) : barrier} ${nameOf(board, cell)}`,
      );
    return `(${openings.length}): ${named.join(', ')}${openings.length > NAMED ? '…' : '.'}`;
  };
  return [
    fewest && `Crosses mark the fewest cells that would open a way ${list(fewest)}`,
    gentlest && `Rings mark the fewest that cut through nothing solid ${list(gentlest)}`,
  ].join(' ');
}
