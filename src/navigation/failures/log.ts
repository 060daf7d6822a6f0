import type { Change, NavMap, RouteRequest, SparseLayer } from '../request.ts';
import { writeReport, type Incident } from './report.ts';

export const LOG_SIZE = 32;

export interface Failure {
  readonly request: RouteRequest;
  readonly status: Incident['status'];
  /** The report as JSON, with the map as it was at the failure. It copies the map, so keep it. */
  report(): string;
}

/** The latest failures. They share one copy of the map, and each keeps the edits made to that. */
export class FailureLog {
  entries: readonly Failure[] = [];
  private readonly original: NavMap;
  private readonly edits = new Map<number, Change>();
  /** Shared by the failures between one edit and the next. */
  private snapshot: readonly Change[] | undefined;

  constructor(map: NavMap) {
    this.original = edited(map, []);
  }

  edit(changes: readonly Change[]): void {
    for (const { cell, cost, kind } of changes) this.edits.set(cell, { cell, cost, kind });
    this.snapshot = undefined;
  }

  add(request: RouteRequest, status: Failure['status'], radiation: SparseLayer): void {
    const changes = (this.snapshot ??= [...this.edits.values()]);
    const report = (): string =>
      writeReport({ request, status, radiation, map: edited(this.original, changes) });
    this.entries = [...this.entries.slice(1 - LOG_SIZE), { request, status, report }];
  }
}

function edited(map: NavMap, changes: readonly Change[]): NavMap {
  const { width, height, decks, links } = map;
  const costs = map.costs.slice();
  const kinds = map.kinds.slice();
  for (const { cell, cost, kind } of changes) {
    costs[cell] = cost;
    kinds[cell] = kind;
  }
  return { width, height, decks, costs, kinds, links };
}
