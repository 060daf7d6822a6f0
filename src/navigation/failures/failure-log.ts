import type { NavMap } from '../../station/nav-map.ts';
import type { Answer, RouteRequest, SparseLayer } from '../request.ts';
import { writeReport, type FailureReport } from './failure-report.ts';
import { fromRuns, toRuns, type CellRun } from './run-length-encoding.ts';

export const LOG_SIZE = 32;
/** In cells. */
const PAGE_CELLS = 4096;

export interface Failure {
  readonly request: RouteRequest;
  readonly status: FailureReport['status'];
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

  /** The crew whose latest answer was a failure. */
  private readonly cutOff = new Set<number>();

  /** `map` gives the map as it stands. */
  constructor(private readonly map: () => NavMap) {}

  touch(cell: number): void {
    this.pages[Math.floor(cell / PAGE_CELLS)] = undefined;
  }

  /** Call on every answer. Crew who are cut off keep asking, and only their first failure is news. */
  record(request: RouteRequest, status: Answer['status'], radiation: SparseLayer): void {
    const { unit, priority, isPreview } = request;
    if (status === 'found') return void this.cutOff.delete(unit);
    if (isPreview || this.cutOff.has(unit)) return;
    if (priority === 'crew') this.cutOff.add(unit);
    this.add(request, status, radiation);
  }

  private add(request: RouteRequest, status: Failure['status'], radiation: SparseLayer): void {
    const { width, height, decks, links, costs, kinds } = this.map();
    const pages = Array.from({ length: Math.ceil(costs.length / PAGE_CELLS) }, (_, page) => {
      const [first, end] = [page * PAGE_CELLS, (page + 1) * PAGE_CELLS];
      const cells = { costs: costs.subarray(first, end), kinds: kinds.subarray(first, end) };
      return (this.pages[page] ??= JSON.stringify(toRuns(cells)));
    });
    const report = (): string => {
      const cells = fromRuns(pages.flatMap((page) => JSON.parse(page) as CellRun[]));
      const map = { width, height, decks, links, ...cells };
      return writeReport({ request, status, radiation, map });
    };
    const kept = this.entries.filter((entry) => !replaces(request, entry.request));
    this.entries = [...kept.slice(1 - LOG_SIZE), { request, status, report }];
  }
}

/** The log holds one failure for each of the crew, and one for each of the player's goals. */
function replaces(later: RouteRequest, earlier: RouteRequest): boolean {
  if (later.unit !== earlier.unit) return false;
  return later.priority === 'crew' || String(later.goals) === String(earlier.goals);
}
