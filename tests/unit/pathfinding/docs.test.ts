import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import * as library from '../../../src/pathfinding/index.ts';

const page = ['docs/library.md', 'README.md']
  .map((path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8'))
  .join('\n');
const examples = Array.from(page.matchAll(/```js\r?\n(.*?)```/gs), ([, code]) => code);

test('the page shows every export at work', () => {
  const unshown = Object.keys(library).filter((name) => !examples.join().includes(`${name}(`));
  expect(unshown).toEqual([]);
});

test.each(examples.map((code, i) => [i + 1, code]))('example %i gives what it says', (_, code) => {
  expect.assertions(code.split('// →').length - 1);
  const checked = code
    .replace(/import (.*) from 'lost-astronaut\/pathfinding'/, 'const $1 = library')
    .replaceAll(/^(.*); \/\/ → (.*)$/gm, 'expect($1).toEqual($2);');
  runInThisContext(`(library, expect) => {${checked}}`)(library, expect);
});
