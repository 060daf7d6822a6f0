import { quoted } from '../dijkstra/space.ts';

/** A value as an error message shows it: '3' and 3 must not look alike. */
export function shown(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  return isList(value) ? 'a list' : quoted(value);
}

export function checkCount(count: number, name: string): void {
  if (!Number.isInteger(count) || count < 1) {
    throw new RangeError(`${name} must be a whole number above 0, not ${shown(count)}`);
  }
}

/** For a link, an edge, a budget or a penalty. */
export function checkAmount(amount: number, name: string): void {
  if (typeof amount !== 'number' || !(amount >= 0)) {
    throw new RangeError(`${name} must be 0 or more, not ${shown(amount)}`);
  }
}

export function checkChoice(choice: string, choices: readonly string[], name: string): void {
  if (!choices.includes(choice)) {
    throw new RangeError(`${name} is one of ${choices.join(', ')}, not ${shown(choice)}`);
  }
}

/** A string such as 'never' would otherwise count as true. */
export function checkFlag(flag: boolean, name: string): void {
  if (typeof flag !== 'boolean') {
    throw new TypeError(`${name} must be true or false, not ${shown(flag)}`);
  }
}

export function isList(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}

/** An option is honoured or refused, never ignored: that catches misspellings too. */
export function checkOptions(
  options: object,
  known: readonly string[],
  user: string,
  usage: string,
): void {
  if (typeof options !== 'object' || options === null || isList(options)) {
    throw new TypeError(`${user} takes an object of options, not ${shown(options)}. ${usage}`);
  }
  for (const name in options) {
    if (known.includes(name) || options[name as keyof object] === undefined) continue;
    throw new TypeError(`${user} has no option ${shown(name)}; it takes ${known.join(', ')}`);
  }
}

/**
 * Refuses more than `most` arguments. Other libraries take (x, y), options or a callback in places
 * where this one does not, and ignoring them would answer another question than the one asked.
 */
export function checkArguments(given: IArguments, most: number, usage: string): void {
  // In `ids.map(field.costTo)`, the array passes an index and itself after each ID.
  const isArrayCallback =
    isList(given[2]) && (given[2] as unknown[])[given[1] as number] === given[0];
  if (most === 1 && isArrayCallback) return;
  for (let i = most; i < given.length; i++) {
    const extra: unknown = given[i];
    if (extra === undefined) continue;
    const names = shown(extra) === 'an object' ? Object.keys(extra as object).join(', ') : '';
    throw new TypeError(`Too many arguments${names && `: it cannot honour ${names}`}. ${usage}`);
  }
}
