import * as v from 'valibot';
import { parseAs, textOf } from '../../formats/parse-format.ts';
import { PIECE_KINDS } from '../../sim/lockdown/layout.ts';
import { MEDALS } from '../../sim/medal.ts';
import { BOARD_LIMITS } from '../../station/board-rules.ts';
import { idOfSignal, isDate, signalOf } from '../../station/signal-id.ts';
import { DEFAULT_SETTINGS, MAX_VOLUME, PACES, type Settings } from '../settings.ts';
import { draftSchema } from './drafts.ts';

const FORMAT = 'lost-astronaut-save';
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

const medal = v.pipe(word, v.picklist(MEDALS));

const resultSchema = v.strictObject({
  level: levelId,
  medal,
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

export const layoutSchema = v.pipe(
  v.array(v.strictObject({ kind: v.pipe(word, v.picklist(PIECE_KINDS)), cell: count })),
  v.maxLength(BOARD_LIMITS.pieces),
  v.readonly(),
);

const savedLayoutSchema = v.strictObject({
  board: levelId,
  fingerprint: word,
  savedAt: count,
  layout: layoutSchema,
  hinted: v.boolean(),
});

const boardResultSchema = v.strictObject({
  ...savedLayoutSchema.entries,
  lead: count,
  /** A custom board records none. */
  medal: v.optional(medal),
});

const date = v.pipe(word, v.check(isDate, 'write a date as YYYY-MM-DD'));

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

/** Version 2 adds Lockdown's lists, which may be left out, so one schema reads both. */
const saveSchema = v.strictObject({
  format: v.literal(FORMAT),
  version: v.picklist([1, 2]),
  place: v.optional(levelId),
  settings: v.optional(v.pipe(notAList, settingsSchema)),
  results: v.optional(v.array(resultSchema), []),
  runs: v.optional(v.array(runSchema), []),
  drafts: v.optional(v.array(draftSchema), []),
  boardResults: v.optional(v.array(boardResultSchema), []),
  boardLayouts: v.optional(v.array(savedLayoutSchema), []),
  dailyWins: v.optional(v.array(date), []),
});

/** A win. `used` is in ticks. */
export type LevelResult = v.InferOutput<typeof resultSchema>;

/** The moves of an unfinished level. */
export type SavedRun = v.InferOutput<typeof runSchema>;

/** The pieces on a Lockdown board as they were last left, and whether a hint has been taken there. */
export type SavedLayout = v.InferOutput<typeof savedLayoutSchema>;

/** A launch that won. `lead` is in ticks. */
export type BoardResult = v.InferOutput<typeof boardResultSchema>;

/** A whole save or any part of one: a file and an entry in storage have the same format. */
export type Save = Omit<v.InferOutput<typeof saveSchema>, 'format' | 'version'>;

/** Writes the oldest version that can hold the save, so that an older game opens it if it can. */
export function printSave(save: Partial<Save>, indent = 0): string {
  const { boardResults = [], boardLayouts = [], dailyWins = [], ...rest } = save;
  const needsVersion2 =
    boardResults.length + boardLayouts.length + dailyWins.length > 0 ||
    save.drafts?.some(({ level }) => level.version > 1);
  const fields = needsVersion2 ? { version: 2, ...save } : { version: 1, ...rest };
  return JSON.stringify({ format: FORMAT, ...fields }, null, indent);
}

/** An error names the place and the cause. */
export function parseSave(text: string): Save {
  const older = new Map([[1, saveSchema]]);
  return parseAs({ name: 'save', tag: FORMAT, version: 2, schema: saveSchema, older }, text);
}

export async function readSaveFile(file: Blob): Promise<Save> {
  return parseSave(await textOf(file, MAX_MEGABYTES));
}
