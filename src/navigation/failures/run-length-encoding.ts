import type { NavMap } from '../../station/nav-map.ts';

/** Consecutive cells that are alike. JSON has no Infinity, so a wall's cost is null. */
export type CellRun = [length: number, cost: number | null, kind: number];

type Cells = Pick<NavMap, 'costs' | 'kinds'>;

export function toRuns({ costs, kinds }: Cells): CellRun[] {
  const runs: CellRun[] = [];
  for (let first = 0, end = 1; end <= costs.length; end++) {
    if (end < costs.length && costs[end] === costs[first] && kinds[end] === kinds[first]) continue;
    runs.push([end - first, costs[first] < Infinity ? costs[first] : null, kinds[first]]);
    first = end;
  }
  return runs;
}

export function lengthOf(runs: readonly CellRun[]): number {
  return runs.reduce((sum, [length]) => sum + length, 0);
}

export function fromRuns(runs: readonly CellRun[]): Cells {
  const costs = new Float64Array(lengthOf(runs));
  const kinds = new Uint8Array(costs.length);
  let first = 0;
  for (const [length, cost, kind] of runs) {
    costs.fill(cost ?? Infinity, first, first + length);
    kinds.fill(kind, first, first + length);
    first += length;
  }
  return { costs, kinds };
}
