import type * as v from 'valibot';
import { FormatError } from './format-error.ts';

const MAX_QUOTE_CHARS = 40;

/** The properties that this file reads from Valibot's schemas and from the checks in their pipes. */
interface SchemaNode {
  readonly kind: string;
  readonly type: string;
  readonly pipe?: readonly SchemaNode[];
  readonly wrapped?: SchemaNode;
  readonly entries?: Readonly<Record<string, SchemaNode>>;
  readonly item?: SchemaNode;
  readonly items?: readonly SchemaNode[];
  readonly options?: readonly unknown[];
  readonly literal?: unknown;
  readonly requirement?: unknown;
}

/**
 * Turns a Valibot issue into an error that says where the file is wrong and what to write there.
 * The message is built from the whole schema for that field, since the issue knows only the one
 * check that failed. A check with its own message keeps it, so parse with an empty default message.
 */
export function schemaError(
  name: string,
  schema: SchemaNode,
  issue: v.BaseIssue<unknown>,
): FormatError {
  const keys: string[] = [];
  const errorHere = (words: string): FormatError => new FormatError(keys.join('.') || name, words);
  let rule = schema;
  let value = issue.input;
  for (const step of issue.path ?? []) {
    const { entries, items, item } = baseOf(rule);
    // Valibot accepts an array as an object, and would then complain of missing fields.
    if (entries && Array.isArray(step.input))
      return errorHere(`write ${describeExpected(rule)}, not a list`);
    const key = String(step.key);
    const inner =
      entries && Object.hasOwn(entries, key) ? entries[key] : (item ?? items?.[Number(key)]);
    if (items && (!inner || step.value === undefined))
      return errorHere(`write ${describeExpected(rule)}, not ${describeValue(step.input)}`);
    keys.push(key);
    if (!inner) {
      const fields = Object.keys(entries ?? {}).join(', ');
      return errorHere(`a ${name} has no such field. Remove it, or write one of: ${fields}`);
    }
    rule = inner;
    value = step.value;
  }
  if (value === undefined)
    return errorHere(`this field is missing. Write ${describeExpected(rule)}`);
  return errorHere(issue.message || `write ${describeExpected(rule)}, not ${describeValue(value)}`);
}

/** A rule's schemas and checks, in order. */
function partsOf(rule: SchemaNode): SchemaNode[] {
  if (rule.pipe) return rule.pipe.flatMap(partsOf);
  return rule.wrapped ? partsOf(rule.wrapped) : [rule];
}

/** The last schema of a pipe is the strictest, as when a word is tidied and then looked up. */
function baseOf(rule: SchemaNode): SchemaNode {
  return partsOf(rule).findLast(({ kind }) => kind === 'schema') ?? rule;
}

function describeExpected(rule: SchemaNode): string {
  const parts = partsOf(rule);
  const limit = (check: string): number | undefined => {
    const requirement = parts.findLast(({ type }) => type === check)?.requirement;
    return typeof requirement === 'number' ? requirement : undefined;
  };
  const { type, entries, item, items = [], options = [], literal } = baseOf(rule);
  const orNull = rule.type === 'nullable' ? ', or null' : '';
  const [shortest, longest] = [limit('min_length'), limit('max_length')];
  if (entries) return 'fields in { }';
  switch (type) {
    case 'number': {
      const isWhole = parts.some((part) => part.type.endsWith('integer'));
      const range = rangeOf(limit('gt_value'), limit('min_value'), limit('max_value'));
      return `a ${isWhole ? 'whole ' : ''}number${range}${orNull}`;
    }
    case 'string':
      return `text in double quotes${longest ? `, of at most ${longest} characters` : ''}`;
    case 'boolean':
      return 'true or false';
    case 'literal':
      return JSON.stringify(literal);
    case 'picklist':
      return `one of ${options.map((option) => JSON.stringify(option)).join(', ')}`;
    case 'union':
      return (options as SchemaNode[]).map(describeExpected).join(', or ');
    case 'strict_tuple':
      return `a list in [ ] of ${items.length} ${pluralOf(items)}`;
    case 'array': {
      const from = shortest ? `${shortest} to` : 'at most';
      return `a list in [ ]${longest && item ? ` of ${from} ${longest} ${pluralOf([item])}` : ''}`;
    }
    default:
      return 'another value';
  }
}

function pluralOf(items: readonly SchemaNode[]): string {
  const areAll = (type: string): boolean => items.every((item) => baseOf(item).type === type);
  if (areAll('number')) return 'numbers';
  return areAll('string') ? 'texts' : 'items';
}

function rangeOf(above?: number, least?: number, most?: number): string {
  if (above !== undefined)
    return ` above ${above}${most === undefined ? '' : ` and at most ${most}`}`;
  if (least === undefined) return most === undefined ? '' : ` of at most ${most}`;
  return most === undefined ? ` of ${least} or more` : ` from ${least} to ${most}`;
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return value.length ? `a list of ${value.length}` : 'an empty list';
  if (typeof value === 'string') {
    const isShort = value.length <= MAX_QUOTE_CHARS;
    return isShort ? `the text ${JSON.stringify(value)}` : `a text of ${value.length} characters`;
  }
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    return 'a number of that size';
  return value && typeof value === 'object' ? 'fields in { }' : JSON.stringify(value);
}
