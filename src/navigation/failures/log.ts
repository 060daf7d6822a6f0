import type { NavMap, RouteRequest, SparseLayer } from '../request.ts';
import { writeReport, type Incident } from './report.ts';
import { fromRuns, toRuns, type Run } from './runs.ts';

export const LOG_SIZE = 32;
/** In cells. */
const PAGE = 4096;

export interface Failure {
  readonly request: RouteRequest;
  readonly status: Incident['status'];
  /** The report as JSON, with the map as it was at the failure. It unpacks the map, so keep it. */
  report(): string;
}

/**
 * The latest failures. Each keeps the map in pages, and shares with the others those that no edit has
 * touched. Nothing is copied until something fails.
 */
export class FailureLog {
  entries: readonly Failure[] = [];
  /** Each page's runs as JSON, which is the smallest form at hand. An edited page is dropped. */
  private readonly pages: (string | undefined)[] = [];

  /** `map` gives the map as it stands. */
  constructor(private readonly map: () => NavMap) {}

  touch(cell: number): void {
    this.pages[Math.floor(cell / PAGE)] = undefined;
  }

  add(request: RouteRequest, status: Failure['status'], radiation: SparseLayer): void {
    const { width, height, decks, links, costs, kinds } = this.map();
    const pages = Array.from({ length: Math.ceil(costs.length / PAGE) }, (_, page) => {
      const [first, end] = [page * PAGE, (page + 1) * PAGE];
      const cells = { costs: costs.subarray(first, end), kinds: kinds.subarray(first, end) };
      return (this.pages[page] ??= JSON.stringify(toRuns(cells)));
    });
    const report = (): string => {
      const cells = fromRuns(pages.flatMap((page) => JSON.parse(page) as Run[]));
      const map = { width, height, decks, links, ...cells };
      return writeReport({ request, status, radiation, map });
    };
    this.entries = [...this.entries.slice(1 - LOG_SIZE), { request, status, report }];
  }
}
