import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import * as dijkstra from '../../../src/pathfinding/dijkstra/index.ts';
import * as pathfinding from '../../../src/pathfinding/index.ts';
import { examplesIn, fileNameOf, pageText } from '../../support/doc-examples.ts';

const entries = { dijkstra, pathfinding };
const pages = ['library', 'dijkstra', 'recipes', 'switching', '../README'];
// An example that names its file needs a browser, and is run by tests/package/recipes.test.ts.
const examples = pages.flatMap(examplesIn).filter((code) => !fileNameOf(code));

function run(code: string): unknown {
  const checked = code
    .replace(/import (.*) from 'lost-astronaut\/(\w+)'/, 'const $1 = entries.$2')
    .replaceAll(/^(.*); \/\/ → (.*)$/gm, 'expect($1).toEqual($2);');
  return runInThisContext(`(entries, expect) => {${checked}}`)(entries, expect);
}

test('the pages show every export at work', () => {
  const unshown = Object.keys({ ...dijkstra, ...pathfinding }).filter(
    (name) => !examples.join().includes(`${name}(`),
  );
  expect(unshown).toEqual([]);
});

test.each(examples.map((code, i) => [i + 1, code]))('example %i gives what it says', (_, code) => {
  expect.assertions(code.split('// →').length - 1);
  run(code);
});

test('every call in the tables for switching runs, and every search in them finds a route', () => {
  const [setUp] = examplesIn('switching');
  const calls = Array.from(
    pageText('switching').matchAll(/^\|[^|]+\| `([^`]+)`/gm),
    ([, code]) => code,
  );
  expect(calls.length).toBeGreaterThan(30);
  for (const call of calls) {
    const result = run(`${setUp}return ${call};`);
    expect((result as { status?: string })?.status, call).not.toBe('unreachable');
  }
});
