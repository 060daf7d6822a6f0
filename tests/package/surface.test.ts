// What is released is supported for good, so a change to surface.txt must be meant.
import { readFileSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { MEMBER, publicDeclarations } from '../../.ci/public-declarations.ts';
import { outputOf, ROOT } from './shell.ts';

const declarations = () =>
  publicDeclarations((file) =>
    outputOf(ROOT, 'tar', '-xzOf', inject('tarball'), `package/${file}`),
  );

test('the library declares what surface.txt lists, and no more', () => {
  expect(declarations()).toBe(readFileSync(`${ROOT}/tests/package/surface.txt`, 'utf8'));
});

test('the manual names every export, member and option', () => {
  const manual = ['library', 'dijkstra']
    .map((page) => readFileSync(`${ROOT}/docs/${page}.md`, 'utf8'))
    .join('');
  const code = manual.match(/```.*?```|`.*?`/gs)!.join(' ');
  const surface = declarations();
  const exported = surface.match(/(?<=^export (type )?\{.*)\b\w+(?=,| \})/gm)!;
  const members = surface.match(MEMBER)!;
  const names = [...exported, ...members].filter((name) => name !== 'constructor');
  expect(names.filter((name) => !code.split(/\W+/).includes(name))).toEqual([]);
});
