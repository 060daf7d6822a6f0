import * as v from 'valibot';
import { FormatError } from '../../formats/format-error.ts';
import { parseAs, type Format } from '../../formats/parse-format.ts';
import { checkLayer, checkRequest } from '../request-checks.ts';
import type { NavMap } from '../../station/nav-map.ts';
import type { RouteRequest, SparseLayer } from '../request.ts';
import { fromRuns, lengthOf, toRuns } from './run-length-encoding.ts';

const HEAD = { format: 'lost-astronaut-failure', version: 1 } as const;
export const MAX_REPORT_MEGABYTES = 16;
const MAX_SIDE = 1024;
const MAX_DECKS = 4;
const MAX_GOALS = 256;
const MAX_LINKS = 16_384;
/** Keeps every sum of ticks finite. */
const MAX_COST = 1e9;

/** A failed request, with all that it takes to run it again. */
export interface FailureReport {
  readonly request: RouteRequest;
  readonly status: 'partial' | 'unreachable';
  readonly map: NavMap;
  readonly radiation: SparseLayer;
}

const whole = v.pipe(v.number(), v.integer());
const cell = v.pipe(whole, v.minValue(0));
const count = v.pipe(whole, v.minValue(1));
const side = v.pipe(count, v.maxValue(MAX_SIDE, `a side is at most ${MAX_SIDE} tiles`));
const kind = v.pipe(whole, v.minValue(0), v.maxValue(255));
const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_COST));

const reportSchema = v.strictObject({
  format: v.literal(HEAD.format),
  version: v.literal(HEAD.version),
  status: v.picklist(['partial', 'unreachable']),
  request: v.strictObject({
    unit: whole,
    start: cell,
    goals: v.pipe(v.array(cell), v.maxLength(MAX_GOALS)),
    avoid: v.pipe(v.array(kind), v.maxLength(256)),
    priority: v.picklist(['player', 'crew']),
  }),
  map: v.strictObject({
    width: side,
    height: side,
    decks: v.pipe(count, v.maxValue(MAX_DECKS, `there are at most ${MAX_DECKS} decks`)),
    runs: v.array(v.strictTuple([count, v.nullable(v.pipe(amount, v.gtValue(0))), kind])),
    links: v.pipe(v.array(v.strictTuple([cell, cell, amount])), v.maxLength(MAX_LINKS)),
  }),
  radiation: v.array(v.strictTuple([v.pipe(cell, v.maxValue(2 ** 31 - 1)), amount])),
});

const REPORT: Format<v.InferOutput<typeof reportSchema>> = {
  name: 'failure report',
  tag: HEAD.format,
  version: HEAD.version,
  schema: reportSchema,
};

/**
 * Writes a report as JSON. Traffic and the request's `ignore` are left out, since traffic cannot
 * cause a failure.
 */
export function writeReport({ request, status, map, radiation }: FailureReport): string {
  const { unit, start, goals, avoid, priority } = request;
  const { width, height, decks } = map;
  return JSON.stringify({
    ...HEAD,
    status,
    request: { unit, start, goals, avoid, priority },
    map: {
      width,
      height,
      decks,
      runs: toRuns(map),
      links: map.links.filter(([, , cost]) => cost < Infinity),
    },
    radiation: Array.from(radiation.cells, (hot, i) => [hot, radiation.extras[i]]),
  });
}

/** Reads a report. An error names the place and the cause, and comes before the map is unpacked. */
export function parseReport(text: string): FailureReport {
  const report = parseAs(REPORT, text);
  const { runs, ...map } = report.map;
  const size = map.width * map.height * map.decks;
  if (lengthOf(runs) !== size) {
    throw new FormatError(
      'map.runs',
      `they cover ${lengthOf(runs)} cells, but the map has ${size}`,
    );
  }
  const deckOf = (end: number): number => Math.floor(end / (map.width * map.height));
  const stray = map.links.findIndex(
    ([from, to]) => Math.max(from, to) >= size || deckOf(from) === deckOf(to),
  );
  if (stray >= 0)
    throw new FormatError(`map.links.${stray}`, 'a link joins cells on two decks of the map');
  const request = { ...report.request, ignore: 'all' } as const;
  const radiation = {
    cells: Int32Array.from(report.radiation, ([hot]) => hot),
    extras: Float32Array.from(report.radiation, ([, extra]) => extra),
  };
  checkField('request', () => checkRequest(request, size));
  checkField('radiation', () => checkLayer(radiation, size));
  return { request, status: report.status, radiation, map: { ...map, ...fromRuns(runs) } };
}

/** Runs one of the service's own checks, and names the field of the report if it fails. */
function checkField(field: string, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw new FormatError(field, (error as Error).message);
  }
}
