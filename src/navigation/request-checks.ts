// Bad input is refused on the caller's side, where it has a stack trace and cannot kill the worker.
import { checkNode } from '../pathfinding/internal.ts';
import type { CellChange } from '../station/nav-map.ts';
import type { RouteRequest, SparseLayer } from './request.ts';

export function checkRequest({ start, goals }: RouteRequest, size: number): void {
  checkNode(start, size, 'Start');
  if (goals.length === 0) throw new RangeError('A request needs at least one goal');
  for (const goal of goals) checkNode(goal, size, 'Goal');
}

export function checkChange({ cell, cost }: CellChange, size: number): void {
  checkNode(cell, size, 'Cell');
  if (!(cost > 0)) throw new RangeError(`Cell ${cell} cannot cost ${cost}: a cost is above 0`);
}

export function checkLayer({ cells, extras }: SparseLayer, size: number): void {
  cells.forEach((cell, i) => {
    checkNode(cell, size, 'Cell');
    if (extras[i] >= 0 && extras[i] < Infinity) return;
    throw new RangeError(`A layer adds a finite cost of 0 or more, not ${extras[i]}`);
  });
}
