import * as v from 'valibot';
import { MEDALS } from '../../sim/medal.ts';
import { DEFAULT_SETTINGS, PACES, type Settings } from '../settings.ts';

const FORMAT = 'lost-astronaut-save';
const VERSION = 1;
const MAX_MEGABYTES = 5;
export const MAX_RUNS = 24;
export const MAX_TURNS = 1000;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const word = v.pipe(v.string(), v.trim(), v.toLowerCase());

const levelId = v.pipe(word, v.regex(/^[a-z\d-]{1,64}$/, 'this is not the ID of a level'));

const resultSchema = v.strictObject({
  level: levelId,
  medal: v.pipe(word, v.picklist(MEDALS)),
  used: count,
});

const turnSchema = v.strictObject({
  move: v.union([count, v.pipe(word, v.literal('wait'))]),
  stop: v.optional(count),
});

const runSchema = v.strictObject({
  level: levelId,
  fingerprint: word,
  savedAt: count,
  turns: v.pipe(v.array(turnSchema), v.maxLength(MAX_TURNS)),
});

const settingsSchema = v.strictObject({
  pace: v.optional(
    v.pipe(word, v.picklist(Object.keys(PACES) as Settings['pace'][])),
    DEFAULT_SETTINGS.pace,
  ),
  showReach: v.optional(v.boolean(), DEFAULT_SETTINGS.showReach),
});

const saveSchema = v.strictObject({
  format: v.literal(FORMAT),
  version: v.literal(VERSION, ({ input, received }) =>
    typeof input === 'number' && input > VERSION
      ? `it is from a newer game (save version ${received}, and this one reads ${VERSION})`
      : `this game reads save version ${VERSION}, not ${received}`,
  ),
  place: v.optional(levelId),
  settings: v.optional(settingsSchema),
  results: v.optional(v.array(resultSchema), []),
  runs: v.optional(v.array(runSchema), []),
});

// trim() also drops a byte-order mark.
const textSchema = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('it is empty'),
  v.parseJson(),
  v.check(
    (json) => v.is(v.object({ format: v.literal(FORMAT) }), json),
    'it is not a Lost Astronaut save',
  ),
  saveSchema,
);

/** A win. `used` is in ticks. */
export type Result = v.InferOutput<typeof resultSchema>;

/** The moves of an unfinished level. */
export type Run = v.InferOutput<typeof runSchema>;

/** A whole save or any part of one: a file and an entry in storage have the same format. */
export type Save = Omit<v.InferOutput<typeof saveSchema>, 'format' | 'version'>;

export function printSave(save: Partial<Save>, indent = 0): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...save }, null, indent);
}

/** An error names the place and the cause. */
export function parseSave(text: string): Save {
  const result = v.safeParse(textSchema, text, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const fault = issue.expected === 'never' ? 'a save has no such field' : issue.message;
  // Both parts can quote the file, at any length.
  throw new Error((path ? `${path}: ${fault}` : fault).slice(0, 200));
}

export async function readSaveFile(file: Blob): Promise<Save> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Error(`it is too large to be a save (over ${MAX_MEGABYTES} MB)`);
  }
  return parseSave(await file.text());
}
