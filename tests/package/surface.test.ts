// What is released is supported for good, so a change to surface.txt must be meant.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, inject, test } from 'vitest';
import { outputOf, ROOT } from './shell.ts';

/** The entries' declarations and all that they import, without comments and private members. */
function declarations() {
  const files = new Set([
    'package/lib/pathfinding/index.d.ts',
    'package/lib/pathfinding/dijkstra/index.d.ts',
  ]);
  let all = '';
  for (const file of files) {
    const text = outputOf(ROOT, 'tar', '-xzOf', inject('tarball'), file);
    for (const [, path] of text.matchAll(/'(\.[^']+)\.ts'/g)) {
      files.add(posix.join(file, '..', `${path}.d.ts`));
    }
    all += text;
  }
  return all
    .replaceAll(/^ *\/\*\*.*?\*\/\n/gms, '')
    .replaceAll(/^ *(import |private |#private|export \{\}).*\n/gm, '')
    .replaceAll(/ from '.*'/g, '');
}

test('the library declares what surface.txt lists, and no more', () => {
  expect(declarations()).toBe(readFileSync(`${ROOT}/tests/package/surface.txt`, 'utf8'));
});

test('the manual names every export, member and option', () => {
  const manual = ['library', 'dijkstra']
    .map((page) => readFileSync(`${ROOT}/docs/${page}.md`, 'utf8'))
    .join('');
  const code = manual.match(/```.*?```|`.*?`/gs)!.join(' ');
  const surface = declarations();
  const exported = surface.match(/(?<=^export (type )?\{.*)\b[A-Zsp]\w+/gm)!;
  const members = surface.match(/(?<=^ +(readonly )?)\w+(?=\??[(:])/gm)!;
  const names = [...exported, ...members].filter((name) => name !== 'constructor');
  expect(names.filter((name) => !code.split(/\W+/).includes(name))).toEqual([]);
});
