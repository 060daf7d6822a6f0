import * as v from 'valibot';
import { Blueprint } from './blueprint.ts';
import { ROOM_KINDS } from './room.ts';

export const LEVEL_VERSION = 1;
const MAX_SIDE = 1024;
const MAX_DECKS = 4;

const coordinate = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SIDE));

const air = v.pipe(v.number(), v.minValue(0.1), v.maxValue(10_000));

const roomSchema = v.strictObject({
  name: v.string(),
  kind: v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(ROOM_KINDS)),
  x: coordinate,
  y: coordinate,
  width: coordinate,
  height: coordinate,
  dark: v.optional(v.boolean()),
});

const debrisSchema = v.strictObject({
  track: v.pipe(v.array(v.strictTuple([coordinate, coordinate])), v.minLength(2), v.maxLength(32)),
  offset: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0),
});

const deckSchema = v.strictObject({
  map: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(MAX_SIDE, `a row holds at most ${MAX_SIDE} tiles`))),
    v.maxLength(MAX_SIDE, `a map holds at most ${MAX_SIDE} rows`),
  ),
  rooms: v.optional(v.pipe(v.array(roomSchema), v.maxLength(4096)), []),
  debris: v.optional(v.pipe(v.array(debrisSchema), v.maxLength(32)), []),
});

const levelSchema = v.strictObject({
  version: v.literal(
    LEVEL_VERSION,
    ({ received }) => `this game reads level version ${LEVEL_VERSION}, not ${received}`,
  ),
  id: v.string(),
  name: v.string(),
  log: v.optional(v.string(), ''),
  tip: v.optional(v.string(), ''),
  ending: v.optional(v.string()),
  air: v.optional(air),
  canisterAir: v.optional(air, 20),
  par: v.optional(air),
  period: v.optional(v.pipe(v.number(), v.integer(), v.minValue(4), v.maxValue(24)), 12),
  crew: v.optional(v.array(v.string()), []),
  decks: v.pipe(v.array(deckSchema), v.minLength(1), v.maxLength(MAX_DECKS)),
});

export type Level = v.InferOutput<typeof levelSchema>;

/** Reads a level file. An error names the place and the cause. */
export function parseLevel(text: string): Level {
  // trim() also drops a byte-order mark.
  const result = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), levelSchema), text);
  if (!result.success) {
    const [issue] = result.issues;
    throw new Error(`${v.getDotPath(issue) ?? 'level'}: ${issue.message}`);
  }
  return new Blueprint(result.output).level;
}
