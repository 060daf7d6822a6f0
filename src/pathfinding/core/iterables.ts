import { isList, shown } from './checks.ts';

/** What each iterator has yielded; undefined for one that threw before its end. */
const yielded = new WeakMap<Iterator<unknown>, unknown[] | undefined>();

/**
 * The items of an iterable. An iterator such as `map.keys()` can be read only once, so its items are
 * remembered: options that hold one mean the same in every call to which they are passed.
 */
export function itemsOf<T>(iterable: Iterable<T>, name: string): readonly T[] {
  if (!isList(iterable)) {
    throw new TypeError(`${name} must be an array or another iterable, not ${shown(iterable)}`);
  }
  if (Array.isArray(iterable) || iterable instanceof Set) return [...iterable];
  const iterator = iterable[Symbol.iterator]();
  if (!yielded.has(iterator)) {
    yielded.set(iterator, undefined);
    yielded.set(iterator, Array.from({ [Symbol.iterator]: () => iterator }));
  }
  const items = yielded.get(iterator);
  if (!items)
    throw new TypeError(`${name} is an iterator that was only partly read; pass a new one`);
  return items as T[];
}
