import * as v from 'valibot';
import { checkLayer, checkRequest } from '../checks.ts';
import type { NavMap, RouteRequest, SparseLayer } from '../request.ts';
import { fromRuns, lengthOf, toRuns } from './runs.ts';

export const REPORT_VERSION = 1;
const MAX_SIDE = 1024;
const MAX_DECKS = 4;
const MAX_LINKS = 16_384;
/** Keeps every sum of ticks finite. */
const MAX_COST = 1e9;

/** A failed request, with all that it takes to run it again. */
export interface Incident {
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
  version: v.literal(
    REPORT_VERSION,
    ({ received }) => `this game reads report version ${REPORT_VERSION}, not ${received}`,
  ),
  status: v.picklist(['partial', 'unreachable']),
  request: v.strictObject({
    unit: whole,
    start: cell,
    goals: v.array(cell),
    ignore: v.union([v.literal('all'), v.array(whole)]),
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

export function writeReport({ request, status, map, radiation }: Incident): string {
  const { unit, start, goals, ignore, avoid, priority } = request;
  const { width, height, decks } = map;
  return JSON.stringify({
    version: REPORT_VERSION,
    status,
    request: { unit, start, goals, ignore, avoid, priority },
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
export function parseReport(text: string): Incident {
  // trim() also drops a byte-order mark.
  const schema = v.pipe(v.string(), v.trim(), v.parseJson(), reportSchema);
  const result = v.safeParse(schema, text, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    throw new Error(`${v.getDotPath(issue) ?? 'report'}: ${issue.message}`);
  }
  const { request, status } = result.output;
  const { runs, ...map } = result.output.map;
  const size = map.width * map.height * map.decks;
  if (lengthOf(runs) !== size) {
    throw new Error(`map.runs: they cover ${lengthOf(runs)} cells, but the map has ${size}`);
  }
  const radiation = {
    cells: Int32Array.from(result.output.radiation, ([hot]) => hot),
    extras: Float32Array.from(result.output.radiation, ([, extra]) => extra),
  };
  checkRequest(request, size);
  checkLayer(radiation, size);
  return { request, status, radiation, map: { ...map, ...fromRuns(runs) } };
}
