import * as v from 'valibot';
import { parseAs } from '../formats/parse-format.ts';
import { MAX_FIXTURES } from './fixture.ts';
import { ROOM_KINDS } from './room.ts';
import { THEMES } from './theme.ts';
import { chargedCost, MAX_COST } from './ticks.ts';

/** Version 2 adds drag plates, the Janitor, boards and own costs. A level without them stays version 1. */
export const LEVEL_VERSIONS = [1, 2] as const;
export const [LEVEL_VERSION] = LEVEL_VERSIONS;
export const MAX_SIDE = 1024;
export const MAX_DECKS = 4;
export const MAX_ROOMS = 4096;
export const MAX_TRACKS = 32;
export const MAX_OWN_COSTS = 4096;
export const LONGEST = { name: 120, text: 2000 } as const;
export const AIR = { least: 0.1, most: 10_000 } as const;
export const JANITOR_PACE = { least: 0.5, most: 10 } as const;
export const PERIOD = { least: 4, most: 24 } as const;

const coordinate = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SIDE));

const air = v.pipe(v.number(), v.minValue(AIR.least), v.maxValue(AIR.most));

const pieceCount = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0);

const name = v.pipe(v.string(), v.maxLength(LONGEST.name));

const text = v.pipe(v.string(), v.maxLength(LONGEST.text));

/** One of a list of words, however it is cased or spaced. */
const oneOf = <const Words extends readonly string[]>(
  words: Words,
): v.GenericSchema<string, Words[number]> =>
  v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(words));

const roomSchema = v.strictObject({
  name,
  kind: oneOf(ROOM_KINDS),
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
  rooms: v.optional(v.pipe(v.array(roomSchema), v.maxLength(MAX_ROOMS)), []),
  debris: v.optional(v.pipe(v.array(debrisSchema), v.maxLength(MAX_TRACKS)), []),
});

const ownCostSchema = v.strictObject({
  symbol: v.pipe(v.string(), v.length(1, 'write one character')),
  cost: v.pipe(v.number(), v.minValue(chargedCost(0)), v.maxValue(MAX_COST)),
});

export const levelSchema = v.strictObject({
  $schema: v.optional(text),
  version: v.picklist(LEVEL_VERSIONS),
  id: name,
  name,
  theme: v.optional(oneOf(THEMES)),
  log: v.optional(text, ''),
  tip: v.optional(text, ''),
  hint: v.optional(text),
  ending: v.optional(text),
  air: v.optional(air),
  canisterAir: v.optional(air, 20),
  par: v.optional(air),
  period: v.optional(
    v.pipe(v.number(), v.integer(), v.minValue(PERIOD.least), v.maxValue(PERIOD.most)),
    12,
  ),
  janitorPace: v.optional(
    v.pipe(v.number(), v.minValue(JANITOR_PACE.least), v.maxValue(JANITOR_PACE.most)),
  ),
  pieces: v.optional(v.strictObject({ crates: pieceCount, plates: pieceCount })),
  costs: v.optional(v.pipe(v.array(ownCostSchema), v.maxLength(MAX_OWN_COSTS))),
  crew: v.optional(v.pipe(v.array(name), v.maxLength(MAX_FIXTURES)), []),
  decks: v.pipe(v.array(deckSchema), v.minLength(1), v.maxLength(MAX_DECKS)),
});

export type Level = v.InferOutput<typeof levelSchema>;

export type LevelDeck = v.InferOutput<typeof deckSchema>;
export type Track = v.InferOutput<typeof debrisSchema>;

/** Reads a level whose fields are sound, though its maps may make no sense yet. */
export function parseUnchecked(source: string): Level {
  const older = new Map([[1, levelSchema]]);
  return parseAs({ name: 'level', version: 2, schema: levelSchema, older }, source);
}

/** The first thing in a level that version 1 does not have, if there is one. */
export function version2Feature({
  pieces,
  janitorPace,
  hint,
  costs,
  decks,
}: Level): string | undefined {
  if (pieces) return '"pieces"';
  if (janitorPace !== undefined) return '"janitorPace"';
  if (hint !== undefined) return '"hint"';
  if (costs) return '"costs"';
  const rows = decks.flatMap(({ map }) => map);
  const symbol = rows.map((row) => /[MJ_]/i.exec(row)?.[0]).find(Boolean);
  return symbol && `the symbol ${symbol}`;
}

/** The same level under the oldest version that can hold it, so that older games open it if they can. */
export function withLowestVersion(level: Level): Level {
  const version = version2Feature(level) ? 2 : 1;
  return version === level.version ? level : { ...level, version };
}

/** A level as a file: a row of the map to a line, and so too a corner of a track. */
export function printLevel(level: Level): string {
  const json = JSON.stringify(v.parse(levelSchema, level), null, 2);
  return `${json.replace(/\[\n\s*(\d+),\n\s*(\d+)\n\s*\]/g, '[$1, $2]')}\n`;
}
