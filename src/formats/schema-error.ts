import type * as v from 'valibot';
import { FormatError } from './format-error.ts';

const LONGEST_QUOTE = 40;

/** What is read here of the validator's schemas, and of the checks in their pipes. */
interface Rule {
  readonly kind: string;
  readonly type: string;
  readonly pipe?: readonly Rule[];
  readonly wrapped?: Rule;
  readonly entries?: Readonly<Record<string, Rule>>;
  readonly item?: Rule;
  readonly items?: readonly Rule[];
  readonly options?: readonly unknown[];
  readonly literal?: unknown;
  readonly requirement?: unknown;
}

/**
 * Where a file departs from its schema, and what to write there. The words come from the whole rule for
 * that place, since the issue knows only the one check that failed. A check that has a message of its
 * own keeps it, so the issue must come from a parse whose default message is empty.
 */
export function schemaFault(name: string, schema: Rule, issue: v.BaseIssue<unknown>): FormatError {
  const keys: string[] = [];
  const fault = (words: string): FormatError => new FormatError(keys.join('.') || name, words);
  let rule = schema;
  let value = issue.input;
  for (const step of issue.path ?? []) {
    const { entries, items, item } = baseOf(rule);
    // The validator takes a list for an object, and then finds fault with its fields.
    if (entries && Array.isArray(step.input)) return fault(`write ${wanted(rule)}, not a list`);
    const key = String(step.key);
    const inner =
      entries && Object.hasOwn(entries, key) ? entries[key] : (item ?? items?.[Number(key)]);
    if (items && (!inner || step.value === undefined))
      return fault(`write ${wanted(rule)}, not ${found(step.input)}`);
    keys.push(key);
    if (!inner) {
      const fields = Object.keys(entries ?? {}).join(', ');
      return fault(`a ${name} has no such field. Remove it, or write one of: ${fields}`);
    }
    rule = inner;
    value = step.value;
  }
  if (value === undefined) return fault(`this field is missing. Write ${wanted(rule)}`);
  return fault(issue.message || `write ${wanted(rule)}, not ${found(value)}`);
}

/** A rule's schemas and checks, in order. */
function partsOf(rule: Rule): Rule[] {
  if (rule.pipe) return rule.pipe.flatMap(partsOf);
  return rule.wrapped ? partsOf(rule.wrapped) : [rule];
}

/** The last schema of a pipe is the strictest, as when a word is tidied and then looked up. */
function baseOf(rule: Rule): Rule {
  return partsOf(rule).findLast(({ kind }) => kind === 'schema') ?? rule;
}

function wanted(rule: Rule): string {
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
      return (options as Rule[]).map(wanted).join(', or ');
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

function pluralOf(items: readonly Rule[]): string {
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

function found(value: unknown): string {
  if (Array.isArray(value)) return value.length ? `a list of ${value.length}` : 'an empty list';
  if (typeof value === 'string') {
    const isShort = value.length <= LONGEST_QUOTE;
    return isShort ? `the text ${JSON.stringify(value)}` : `a text of ${value.length} characters`;
  }
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    return 'a number of that size';
  return value && typeof value === 'object' ? 'fields in { }' : JSON.stringify(value);
}
