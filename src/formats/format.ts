import * as v from 'valibot';
import { Fault } from './fault.ts';
import { jsonFault } from './json-fault.ts';

/** One kind of JSON text that players keep or share. See docs/formats.md. */
export interface Format<Content> {
  /** What a player calls one, as in "save". */
  readonly name: string;
  /** What its `format` field says, if it has one. */
  readonly tag?: string;
  /** The newest, which is the one that is written. */
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Content>;
  /** The schema of each earlier version. It turns old content into new. */
  readonly older?: ReadonlyMap<number, v.GenericSchema<unknown, Content>>;
}

const headSchema = v.object({ format: v.optional(v.unknown()), version: v.optional(v.unknown()) });

/** Throws a Fault that names the place and the cause. */
export function parseAs<Content>(format: Format<Content>, text: string): Content {
  const json = parseJson(text);
  const result = v.safeParse(schemaFor(format, json), json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Fault(v.getDotPath(issue) ?? format.name, wordsFor(format.name, issue));
}

/** A file's text. One past the limit is refused unread. */
export async function textOf(
  file: { readonly size: number; text(): Promise<string> },
  megabytes: number,
): Promise<string> {
  if (file.size <= megabytes * 1e6) return file.text();
  throw new Error(`It is too large: over the limit of ${megabytes} MB`);
}

function parseJson(text: string): unknown {
  try {
    // trim() also drops a byte-order mark.
    return JSON.parse(text.trim());
  } catch {
    throw jsonFault(text);
  }
}

/** Comes first, since the fields of another format or version would give a misleading fault. */
function schemaFor<Content>(
  { name, tag, version, schema, older }: Format<Content>,
  json: unknown,
): v.GenericSchema<unknown, Content> {
  if (!v.is(headSchema, json) || json.format !== tag) {
    throw new Fault('format', `it is not a Lost Astronaut ${name}`);
  }
  if (json.version === version) return schema;
  const olderSchema = typeof json.version === 'number' && older?.get(json.version);
  if (olderSchema) return olderSchema;
  if (json.version === undefined) throw new Fault('version', 'this field is missing');
  const known = [...(older?.keys() ?? []), version].join(' or ');
  const words = `reads ${name} version ${known}, not ${JSON.stringify(json.version)}`;
  const isNewer = typeof json.version === 'number' && json.version > version;
  throw new Fault(
    'version',
    isNewer ? `it is from a newer game; this one ${words}` : `this game ${words}`,
  );
}

function wordsFor(
  name: string,
  { type, expected, received, message }: v.BaseIssue<unknown>,
): string {
  if (type !== 'strict_object') return message;
  if (expected === 'never') return `a ${name} has no such field`;
  return received === 'undefined' ? 'this field is missing' : message;
}
