import { expect, test } from 'vitest';
import { growthIn, HEADINGS } from '../soak/browser/resource-counts.ts';

const zeros = Object.fromEntries(HEADINGS.map((name) => [name, 0]));
const growthOf = (...listeners: number[]) =>
  growthIn(listeners.map((Listeners) => ({ ...zeros, Listeners })) as any);

test('a leak between two pairs of counts is found', () => {
  expect(growthOf(10, 11, 60, 61)).toEqual(['Listeners grew from 11 to 60.']);
});

test('one high count neither hides a leak nor makes one', () => {
  expect(growthOf(10, 99, 12, 13, 14, 15)).toEqual(['Listeners grew from 12 to 14.']);
  expect(growthOf(10, 10, 99, 10)).toEqual([]);
  expect(growthOf(10, 10, 10, 99)).toEqual([]);
});

test('a cache that fills in the first half is no leak', () => {
  expect(growthOf(10, 15, 20, 20, 20, 20)).toEqual([]);
});

test('too few counts are an error, and not a pass', () => {
  expect(() => growthOf(10, 60, 60)).toThrow('four counts');
});
