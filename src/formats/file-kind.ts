/** A kind of file that the game knows, for telling a player what they gave to the wrong reader. */
interface FileKind {
  /** The same as the `name` of its `Format`. */
  readonly name: string;
  /** What to do with one. */
  readonly advice: string;
}

const MAP_ADVICE = 'Drop it on the page, or give it to the route command';

export const MOVING_AI_MAP: FileKind = {
  name: 'Moving AI map',
  advice: MAP_ADVICE,
};

export const TILED_MAP: FileKind = { name: 'Tiled map', advice: MAP_ADVICE };

export const TILED_TILESET: FileKind = {
  name: 'Tiled tileset',
  advice: 'Open it together with its map',
};

const MOVING_AI_SCENARIOS: FileKind = {
  name: 'list of Moving AI scenarios',
  advice: 'Open the .map file that it names',
};

const JSON_MATRIX: FileKind = {
  name: 'matrix in JSON',
  advice: 'Save it as CSV, with a line for each row',
};

const LEVEL: FileKind = { name: 'level', advice: 'Drop it on the page, as a .json file' };

const LAB_SETUP: FileKind = { name: 'lab set-up', advice: 'It opens only from its link' };

const KEPT_ASIDE: FileKind = {
  name: 'copy of kept-aside progress',
  advice: 'The game could not read those entries',
};

const BY_TAG = new Map<unknown, FileKind>([
  ['lost-astronaut-save', { name: 'save', advice: 'Use Import progress, in Settings' }],
  ['lost-astronaut-draft', { name: 'draft', advice: 'Its "level" field holds a level’s file' }],
  [
    'lost-astronaut-failure',
    { name: 'failure report', advice: 'Open it on the Nav console’s Log tab' },
  ],
  ['lost-astronaut-error', { name: 'report of an error', advice: 'Attach it to a bug report' }],
]);

/** What parsed JSON is, by its `format` field or, where that kind has none, by its other fields. */
export function kindOfJson(json: unknown): FileKind | undefined {
  if (typeof json !== 'object' || json === null) return undefined;
  if (Array.isArray(json) && Array.isArray(json[0])) return JSON_MATRIX;
  if ('format' in json) return BY_TAG.get(json.format);
  if ('decks' in json) return LEVEL;
  if ('layers' in json && 'tilesets' in json) return TILED_MAP;
  if ('tilewidth' in json && !('layers' in json)) return TILED_TILESET;
  if ('setup' in json) return LAB_SETUP;
  const isStorage = Object.keys(json).some((key) => /^lost-astronaut(-draft)?\//.test(key));
  return isStorage ? KEPT_ASIDE : undefined;
}

/** What a text is, if it is of a kind that the game knows. */
export function kindOfText(text: string): FileKind | undefined {
  if (/^(type\s+octile|(height|width)\s+\d)/i.test(text.trimStart())) return MOVING_AI_MAP;
  if (/^version\s+[\d.]+\s+\d+\s.*\.map\s/i.test(text.trimStart())) return MOVING_AI_SCENARIOS;
  if (text.trimStart().startsWith('<')) {
    const root = /<(map|tileset)\b/.exec(text)?.[1];
    return root ? { map: TILED_MAP, tileset: TILED_TILESET }[root] : undefined;
  }
  try {
    return kindOfJson(JSON.parse(text.trim()));
  } catch {
    return undefined;
  }
}

/** The message for a file of the wrong kind. `wanted` includes its article, as in "a Moving AI map". */
export function wrongKind(wanted: string, { name, advice }: FileKind): string {
  return `it is not ${wanted}, but a ${name}. ${advice}`;
}
