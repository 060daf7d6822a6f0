import * as v from 'valibot';
import { parseAs, textOf } from '../../formats/parse-format.ts';
import { MEDALS } from '../../sim/medal.ts';
import { idOfSignal, signalOf } from '../../station/signal-id.ts';
import { DEFAULT_SETTINGS, MAX_VOLUME, PACES, type Settings } from '../settings.ts';
import { draftSchema } from './drafts.ts';

const FORMAT = 'lost-astronaut-save';
const VERSION = 1;
/** Room for a browser's whole storage, once it is indented. */
const MAX_MEGABYTES = 16;
export const MAX_RUNS = 24;
export const MAX_TURNS = 1000;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const volume = v.pipe(count, v.maxValue(MAX_VOLUME));

const word = v.pipe(v.string(), v.trim(), v.toLowerCase());

/** A signal's ID is folded, so that one level has one result however a file spells its seed. */
const levelId = v.pipe(
  word,
  v.check(
    (id) => /^[a-z\d-]{1,64}$/.test(id) || signalOf(id) !== undefined,
    'write the ID of a level, such as "moth" or "easy-orion"',
  ),
  v.transform((id) => {
    const signal = signalOf(id);
    return signal ? idOfSignal(signal) : id;
  }),
);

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
  music: v.optional(volume, DEFAULT_SETTINGS.music),
  effects: v.optional(volume, DEFAULT_SETTINGS.effects),
  muted: v.optional(v.boolean(), DEFAULT_SETTINGS.muted),
});

/** The validator would take an empty list for settings with every field left out. */
const notAList = v.pipe(
  v.unknown(),
  v.check((value) => !Array.isArray(value), 'write fields in { }, not a list'),
);

const saveSchema = v.strictObject({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  place: v.optional(levelId),
  settings: v.optional(v.pipe(notAList, settingsSchema)),
  results: v.optional(v.array(resultSchema), []),
  runs: v.optional(v.array(runSchema), []),
  drafts: v.optional(v.array(draftSchema), []),
});

/** A win. `used` is in ticks. */
export type LevelResult = v.InferOutput<typeof resultSchema>;

/** The moves of an unfinished level. */
export type SavedRun = v.InferOutput<typeof runSchema>;

/** A whole save or any part of one: a file and an entry in storage have the same format. */
export type Save = Omit<v.InferOutput<typeof saveSchema>, 'format' | 'version'>;

export function printSave(save: Partial<Save>, indent = 0): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...save }, null, indent);
}

/** An error names the place and the cause. */
export function parseSave(text: string): Save {
  return parseAs({ name: 'save', tag: FORMAT, version: VERSION, schema: saveSchema }, text);
}

export async function readSaveFile(file: Blob): Promise<Save> {
  return parseSave(await textOf(file, MAX_MEGABYTES));
}
