import { deflateSync } from 'node:zlib';
import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FixableLevelError, readLevelFiles } from '../../../src/app/editor/read-level-file.ts';
import { normalised } from '../../../src/tools/editor/draft/deck-maps.ts';
import { review } from '../../../src/tools/editor/draft/solver-review.ts';
import { FormatError } from '../../../src/formats/format-error.ts';
import { parseUnchecked, printLevel } from '../../../src/station/level-format.ts';
import { parseLevel } from '../../../src/station/station.ts';
import { levelOfMovingAiMap } from '../../../src/station/map-level.ts';
import { Station } from '../../../src/station/station.ts';
import { MAX_PACKED, MAX_UNPACKED, pack, unpack } from '../../../src/ui/share-link.ts';
import { levelText, randomPuzzle, room } from '../../support/levels.ts';
import { seeded } from '../../support/maps.ts';
import { fixture } from '../../support/fixtures.ts';

const LEVEL = fixture('level-v1.json');
const MAP = 'type octile\nheight 3\nwidth 7\nmap\n.@...@@\n@@.T.@@\n@@...@@\n';

/** A text with a few stretches cut out, or typed over. */
const mutationsOf = (text: string) =>
  fc
    .array(
      fc.tuple(
        fc.nat(text.length),
        fc.nat(3),
        fc.oneof(
          fc.constantFrom(...'{}[]",:\\\n@HLDS019-'.split(''), '', '1e999', '999', 'null'),
          fc.string({ unit: 'binary', maxLength: 2 }),
        ),
      ),
      { minLength: 1, maxLength: 3 },
    )
    .map((cuts) =>
      cuts.reduce((t, [at, cut, put]) => t.slice(0, at) + put + t.slice(at + cut), text),
    );

test('a level of version 1 still opens, with its par', () => {
  const level = parseLevel(LEVEL);
  expect(review(level).par).toBe(level.par);
});

test('a level survives a file, a link and the editor', async () => {
  const texts = fc.string({ unit: 'binary', maxLength: 20 });
  const property = fc.asyncProperty(fc.nat(), texts, async (seed, name) => {
    const level = { ...randomPuzzle(seeded(seed)), name, log: `[\n 1,\n 2\n]${name}` };
    expect(parseLevel(printLevel(level))).toEqual(level);
    expect(parseLevel(await unpack(await pack(JSON.stringify(level))))).toEqual(level);
    expect(normalised(level)).toEqual(level);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a mutated level opens or names its error, and the editor can take it either way', () => {
  const property = fc.property(mutationsOf(LEVEL), (text) => {
    try {
      new Station(normalised(parseUnchecked(text)), () => {}).gridFor(0);
      parseLevel(text);
    } catch (error) {
      expect(error).toBeInstanceOf(FormatError);
      expect((error as FormatError).message).not.toMatch(
        /\p{C}|nothing more here, but the text ends/u,
      );
    }
  });
  fc.assert(property, { seed: 2, numRuns: 3000 });
});

test('a mutated map opens or names its line', () => {
  const property = fc.property(mutationsOf(MAP), (text) => {
    try {
      levelOfMovingAiMap(text, 'Map');
    } catch (error) {
      expect((error as Error).message).toMatch(/^Line \d+: /);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

test.each([
  ['', /^Line 1: the text is empty/],
  ['\n\n{\r\n  "a": 1,\r\n}', /^Line 5, column 1: JSON needs a name in double quotes/],
  ['{\n "a": [1 2]}', /^Line 2, column 10: JSON needs a comma or \]/],
  ['{"a": "open\n}', /^Line 1, column 12: JSON needs a closing quote/],
  ['{"a": [], "b": {}} x', /^Line 1, column 20: JSON needs nothing more/],
  ['['.repeat(1e6), /^Line 1, column 1000001/],
  [levelText(['@'], {}, { oxygen: 1 }), /^oxygen: a level has no such field/],
  ['{"version": 1}', /^id: this field is missing/],
  [levelText(['@..'], { rooms: [room(0, 0, 2, 1), room(1, 0, 2, 1)] }), /\(1, 0\).* overlap/],
  [levelText(['@', ...Array(65).fill('*'.repeat(64))]), /at most 4096 tiles of fans/],
  [
    levelText(['@', ...Array(1023).fill('#'.repeat(1024))], {
      rooms: Array(4096).fill(room(0, 1, 1024, 1023)),
    }),
    /overlap/,
  ],
])('a broken level names the place and the cause: %#', (text, message) => {
  expect(() => parseLevel(text)).toThrow(message);
});

test('a wall that two rooms share is the first one’s', () => {
  const rooms = [room(0, 0, 2, 1), room(1, 0, 2, 1)];
  expect(new Station(parseLevel(levelText(['@#.'], { rooms }))).wiring.roomAt(1)?.x).toBe(0);
});

test('a map keeps its coordinates, and starts in its largest part', async () => {
  const { decks, air, name } = (await readLevelFiles([new File([MAP], 'Cave.MAP')])).level;
  expect([name, air, decks[0].map]).toEqual(['Cave', undefined, ['.#...# ', '##.#@# ', ' #...# ']]);
});

test('files past the limits are refused, and one with a map error can be fixed', async () => {
  const read = (text: string, name: string) => readLevelFiles([new File([text], name)]);
  await expect(read(' '.repeat(8e6 + 1), 'a.json')).rejects.toThrow(/limit of 8 MB/);
  await expect(read(MAP.replace('7', '1025'), 'a.map')).rejects.toThrow(/Line 3: .*1024/);
  await expect(read(levelText(['@D']), 'a.json')).rejects.toBeInstanceOf(FixableLevelError);
});

test('a link that is cut anywhere, newer, or too large is refused', async () => {
  const link = await pack(levelText(['@.P']));
  expect(link).toMatch(/^1\.[\w-]+$/);
  for (let end = 0; end < link.length; end++)
    await expect(unpack(link.slice(0, end))).rejects.toThrow(/cut off/);
  await expect(unpack(`2${link.slice(1)}`)).rejects.toThrow(/newer game.*version 1, not 2/);
  const bomb = deflateSync(Buffer.alloc(MAX_UNPACKED * 4)).toString('base64url');
  await expect(unpack(`1.${bomb}`)).rejects.toThrow(/at most 5 MB/);
  await expect(unpack(link.padEnd(MAX_PACKED + 1, 'A'))).rejects.toThrow(/into 1 MB/);
  await expect(pack(randomBytes(8e5).toString('base64'))).rejects.toThrow(/into 1 MB/);
});

test('a link survives being wrapped, padded or ended by a sentence', async () => {
  const link = await pack(LEVEL);
  for (const pasted of [link.replace(/.{72}/g, '$&\r\n '), `${link}==`, `${link}).`, `${link}>,`]) {
    expect(await unpack(pasted)).toBe(LEVEL);
  }
});
