// Learns what is bundled from source maps and the asset manifest, which the notices do not use.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import { filesIn, outputOf, ROOT, tool } from './shell.ts';

const built = join(inject('scratch'), 'mapped');
const read = (file: string) => readFileSync(join(built, file), 'utf8');
const textsOf = (kind: RegExp) =>
  filesIn(built)
    .filter((file) => kind.test(file))
    .map(read);

const notices = outputOf(ROOT, 'tar', '-xzOf', inject('tarball'), 'package/dist/licenses.txt');

beforeAll(() => {
  const build = (...flags: string[]) =>
    outputOf(ROOT, tool('vite'), 'build', '--sourcemap', ...flags);
  build('--outDir', join(built, 'game'), '--manifest');
  build('--outDir', join(built, 'command'), '-c', 'src/cli/vite.config.ts');
});

function bundledPackages() {
  const scripts: string[] = textsOf(/\.map$/).flatMap((map) => JSON.parse(map).sources);
  const assets = Object.keys(JSON.parse(read('game/.vite/manifest.json')));
  const names = [...scripts, ...assets].map(
    (path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1],
  );
  return [...new Set(names.filter((name) => name !== undefined))];
}

test('each package in the page, its styles, its workers and the command has its notice', () => {
  const packages = bundledPackages();
  expect(packages).toEqual(
    expect.arrayContaining(['phaser', '@fontsource/oxanium', 'workbox-core', 'sirv']),
  );
  const credited = notices
    .split(/^#+ /m)
    .filter((section) => /copyright (\(c\)|\d{4})/i.test(section))
    .map((section) => section.split(/\s/, 1)[0]);
  expect(packages.filter((name) => !credited.includes(name))).toEqual([]);
});

test("each holder of a copyright in Phaser's source is named", () => {
  const source = readFileSync(join(ROOT, 'node_modules/phaser/dist/phaser.esm.js'), 'utf8');
  const lines = source.matchAll(/(?:@copyright|Copyright \(c\))[\s\d,-]+([^(\r\n]+)/g);
  const holders = [...new Set(Array.from(lines, ([, holder]) => holder.trim()))];
  expect(holders).toContain('Mapbox');
  expect(holders.filter((holder) => !notices.includes(holder))).toEqual([]);
});

test("the font's licence is given in full", () => {
  const licence = readFileSync(join(ROOT, 'node_modules/@fontsource/oxanium/LICENSE'), 'utf8');
  expect(notices).toContain(licence.trim());
});

test("Phaser's video polyfill, whose source is under the GPL, is left out", () => {
  const mark = '_rvfcpolyfillmap';
  expect(textsOf(/\.map$/).some((source) => source.includes(mark))).toBe(true);
  expect(textsOf(/\.js$/).some((script) => script.includes(mark))).toBe(false);
});
