import * as v from 'valibot';
import { parseAs, type Format } from '../../formats/parse-format.ts';
import { LEVEL_VERSIONS, levelSchema, printLevel, type Level } from '../../station/level-format.ts';
import { randomWord } from '../random-word.ts';
import { KeyedStorage } from './keyed-storage.ts';

const FORMAT = 'lost-astronaut-draft';

/** A draft and when it was last changed, as both storage and a save file hold it. */
export const draftSchema = v.strictObject({
  savedAt: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  level: levelSchema,
});

type Entry = v.InferOutput<typeof draftSchema>;

/** A stored draft has the version of its level, so an older game opens every draft that it can. */
const storedSchema = v.strictObject({
  format: v.literal(FORMAT),
  version: v.picklist(LEVEL_VERSIONS),
  ...draftSchema.entries,
});

const DRAFT: Format<Entry> = {
  name: 'draft',
  tag: FORMAT,
  version: 2,
  schema: storedSchema,
  older: new Map([[1, storedSchema]]),
};

/** Identifies a draft and one write of it, so that a change by another tab can be noticed. */
export interface DraftRevision {
  readonly key: string;
  readonly savedAt: number;
}

export type StoredDraft = DraftRevision & Entry;

/** The level editor's drafts, each under a key of its own. A draft need not be a valid level. */
export class Drafts {
  readonly store: KeyedStorage<Entry>;

  constructor(storage: () => Storage) {
    this.store = new KeyedStorage(storage, {
      prefix: 'lost-astronaut-draft/',
      parse: (text): Entry => parseAs(DRAFT, text),
      print: ({ savedAt, level }: Entry) =>
        JSON.stringify({ format: FORMAT, version: level.version, savedAt, level }),
    });
  }

  /** The latest first. */
  all(): StoredDraft[] {
    return [...this.store.entries()]
      .map(([key, { savedAt, level }]) => ({ key, savedAt, level }))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Overwrites the draft that `revision` names. If another tab has changed it since, both are kept. */
  keep(level: Level, revision?: DraftRevision): DraftRevision {
    const isOurs =
      revision && this.store.entries(revision.key).get(revision.key)?.savedAt === revision.savedAt;
    const key = isOurs ? revision.key : randomWord();
    const savedAt = Math.max(Date.now(), (revision?.savedAt ?? 0) + 1);
    this.store.put(key, { savedAt, level });
    return { key, savedAt };
  }

  /** Takes in each draft that is not here already, and counts them. None replaces another. */
  merge(entries: readonly Entry[]): number {
    const known = new Set(this.all().map(({ level }) => printLevel(level)));
    const before = known.size;
    for (const entry of entries) {
      const text = printLevel(entry.level);
      if (!known.has(text)) this.store.put(randomWord(), entry);
      known.add(text);
    }
    return known.size - before;
  }
}
