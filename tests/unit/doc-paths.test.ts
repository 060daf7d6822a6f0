import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const root = new URL('../../', import.meta.url);
const docs = readdirSync(new URL('docs/', root)).filter((name) => name.endsWith('.md'));

test('every source and test path that the docs mention exists', () => {
  const mentions = ['README.md', ...docs.map((name) => `docs/${name}`)].flatMap((page) => {
    const text = readFileSync(new URL(page, root), 'utf8');
    return (text.match(/\b(?:src|tests)\/[\w./-]*[\w/]/g) ?? []).map((path) => ({ page, path }));
  });
  expect(mentions).not.toEqual([]);
  expect(mentions.filter(({ path }) => !existsSync(new URL(path, root)))).toEqual([]);
});
