import { expect, inject, test } from 'vitest';
import { outputOf, ROOT, run, tool } from './shell.ts';

const tarball = inject('tarball');
const files = outputOf(ROOT, 'tar', '-tzf', tarball)
  .trim()
  .replaceAll(/^package\//gm, '')
  .split('\n');

const SHIPPED = [
  /^(package\.json|README\.md|LICENSE)$/,
  /^docs\/([\w-]+\.md|pictures\/\w+\.jpg)$/,
  /^dist\/(assets\/|levels\/|boards\/(daily\/)?)?[\w.-]+\.(html|js|css|json|woff2|svg|png|webmanifest|txt)$/,
  /^lib\/cli\/main\.js$/,
  /^lib\/pathfinding\/[\w/-]+\.(js|js\.map|d\.ts)$/,
];

test('it holds the game, the library, the command, the manual and the licences, and no more', () => {
  expect(files).toEqual(
    expect.arrayContaining(['LICENSE', 'dist/licenses.txt', 'docs/library.md']),
  );
  expect(files.filter((file) => !SHIPPED.some((kind) => kind.test(file)))).toEqual([]);
});

test('it holds nothing from an earlier build', () => {
  expect(files.filter((file) => inject('litter').includes(file))).toEqual([]);
});

test('publint has no error, warning or suggestion', () => {
  expect(outputOf(ROOT, tool('publint'), 'run', tarball, '--strict')).toContain('All good!');
});

test('the types are right under every resolution', () => {
  // The one rule left out says that `require` cannot load an ES module. Every Node in `engines`
  // can, and install.test.ts does.
  const flags = ['--profile', 'strict', '--ignore-rules', 'cjs-resolves-to-esm'];
  const { status, stdout } = run(ROOT, tool('attw'), tarball, ...flags);
  expect(status, stdout).toBe(0);
  expect(stdout).toContain('lost-astronaut/pathfinding');
});
