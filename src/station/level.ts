import * as v from 'valibot';
import { ROOM_KINDS } from './room.ts';
import { TERRAIN, terrainOf } from './terrain.ts';

const LEVEL_VERSION = 1;
const MAX_SIDE = 1024;

const coordinate = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SIDE));

const roomSchema = v.strictObject({
  name: v.string(),
  kind: v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(ROOM_KINDS)),
  x: coordinate,
  y: coordinate,
  width: coordinate,
  height: coordinate,
});

const deckSchema = v.strictObject({
  map: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(MAX_SIDE, `a row holds at most ${MAX_SIDE} tiles`))),
    v.maxLength(MAX_SIDE, `a map holds at most ${MAX_SIDE} rows`),
  ),
  rooms: v.optional(v.array(roomSchema), []),
});

const levelSchema = v.strictObject({
  version: v.literal(
    LEVEL_VERSION,
    ({ received }) => `this game reads level version ${LEVEL_VERSION}, not ${received}`,
  ),
  id: v.string(),
  name: v.string(),
  start: v.strictObject({ x: coordinate, y: coordinate }),
  decks: v.strictTuple([deckSchema]),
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
  checkMap(result.output);
  return result.output;
}

function checkMap({ decks: [{ map }], start }: Level): void {
  map.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (terrainOf(row[x])) continue;
      throw new Error(`decks.0.map: ${JSON.stringify(row[x])} at (${x}, ${y}) is not a terrain`);
    }
  });
  const ground = TERRAIN[terrainOf(map[start.y]?.[start.x]) ?? 'space'];
  if (ground.cost === Infinity) {
    throw new Error(`start: nobody can stand at (${start.x}, ${start.y}): ${ground.name}`);
  }
}
