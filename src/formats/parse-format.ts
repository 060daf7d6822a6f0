import * as v from 'valibot';
import { FormatError } from './format-error.ts';
import { kindOfJson, kindOfText, wrongKind } from './file-kind.ts';
import { jsonSyntaxError } from './json-syntax-error.ts';
import { schemaError } from './schema-error.ts';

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

/** Parses and validates text in a format. Throws a `FormatError` that names the place and the cause. */
export function parseAs<Content>(format: Format<Content>, text: string): Content {
  const json = parseJson(format.name, text);
  return parseWith(format.name, schemaFor(format, json), json);
}

/** Validates parsed data. `name` is what a player calls it. */
export function parseWith<Content>(
  name: string,
  schema: v.GenericSchema<unknown, Content>,
  json: unknown,
): Content {
  const result = v.safeParse(schema, json, { abortEarly: true, message: '' });
  if (result.success) return result.output;
  throw schemaError(name, schema, result.issues[0]);
}

/** A file's text. One past the limit is refused unread. */
export async function textOf(
  file: { readonly size: number; text(): Promise<string> },
  megabytes: number,
): Promise<string> {
  if (file.size <= megabytes * 1e6) return file.text();
  throw new Error(`It is too large: over the limit of ${megabytes} MB`);
}

export function parseJson(name: string, text: string): unknown {
  try {
    // trim() also drops a byte-order mark.
    return JSON.parse(text.trim());
  } catch {
    const [wanted, kind] = [`a Lost Astronaut ${name}`, kindOfText(text)];
    if (kind) throw new FormatError('Line 1', wrongKind(wanted, kind));
    if (text.trim() === '' || /[{[]/.test(text)) throw jsonSyntaxError(text);
    throw new FormatError('Line 1', `it is not ${wanted}, which is JSON: fields in { }`);
  }
}

/**
 * Checks the format tag and version before anything else, since validating the fields of another
 * format or version would give a misleading error.
 */
function schemaFor<Content>(
  { name, tag, version, schema, older }: Format<Content>,
  json: unknown,
): v.GenericSchema<unknown, Content> {
  const wanted = `a Lost Astronaut ${name}`;
  const kind = kindOfJson(json);
  if (kind && kind.name !== name) throw new FormatError('format', wrongKind(wanted, kind));
  if (!v.is(headSchema, json) || Array.isArray(json))
    throw new FormatError('format', `it is not ${wanted}, which is fields in { }`);
  if (json.format !== tag) {
    const mark = tag ? `"format": "${tag}"` : 'no "format" field';
    throw new FormatError('format', `it is not ${wanted}, which has ${mark}`);
  }
  if (json.version === version) return schema;
  const olderSchema = typeof json.version === 'number' && older?.get(json.version);
  if (olderSchema) return olderSchema;
  if (json.version === undefined)
    throw new FormatError('version', `this field is missing. Write ${version}`);
  const known = [...(older?.keys() ?? []), version].join(' or ');
  const words = `reads ${name} version ${known}, not ${JSON.stringify(json.version)}`;
  const isNewer = typeof json.version === 'number' && json.version > version;
  throw new FormatError(
    'version',
    isNewer ? `it is from a newer game; this one ${words}` : `this game ${words}`,
  );
}
