import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import * as dijkstra from '../../../src/pathfinding/dijkstra/index.ts';
import * as pathfinding from '../../../src/pathfinding/index.ts';

const entries = { dijkstra, pathfinding };
const page = ['docs/library.md', 'docs/dijkstra.md', 'README.md']
  .map((path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8'))
  .join('\n');
const examples = Array.from(page.matchAll(/```js\r?\n(.*?)```/gs), ([, code]) => code);

test('the pages show every export at work', () => {
  const unshown = Object.keys({ ...dijkstra, ...pathfinding }).filter(
    (name) => !examples.join().includes(`${name}(`),
  );
  expect(unshown).toEqual([]);
});

test.each(examples.map((code, i) => [i + 1, code]))('example %i gives what it says', (_, code) => {
  expect.assertions(code.split('// →').length - 1);
  const checked = code
    .replace(/import (.*) from 'lost-astronaut\/(\w+)'/, 'const $1 = entries.$2')
    .replaceAll(/^(.*); \/\/ → (.*)$/gm, 'expect($1).toEqual($2);');
  runInThisContext(`(entries, expect) => {${checked}}`)(entries, expect);
});
