import { expect, test } from 'vitest';
import { readMap } from '../../../src/formats/maps/read-map.ts';
import { readTextGrid } from '../../../src/formats/maps/text-grid.ts';
import { levelOfMovingAiMap } from '../../../src/station/map-level.ts';

const X = Infinity;

function read(text: string, ...walls: string[]) {
  const map = readTextGrid(text);
  const { costs, notes } = map.groundWith(
    new Set(map.choices.filter(({ name }) => walls.includes(name))),
  );
  return { width: map.width, costs: [...costs], question: map.question, notes };
}

test.each([
  ['commas', '1,#,2.5\n3,1,1\n'],
  ['a BOM, CRLF and blank lines', '\ufeff\r\n1,#,2.5\r\n\r\n3,1,1\r\n\r\n'],
  ['semicolons and a decimal comma', '1;#;2,5\n3;1;1'],
  ['tabs', '1\t#\t2.5\n3\t1\t1'],
  ['quotes', '"1","#","2,5"\n"3","1","1"'],
  ['a declared separator', 'sep=:\n1:#:2.5\n3:1:1'],
  ['spaces', '  1 #  2.5\n  3 1  1'],
  ['empty rows and columns after it', '1,#,2.5,\n3,1,1,\n,,,'],
])('a sheet with %s is read cell for cell', (_, text) => {
  expect(read(text)).toEqual({ width: 3, costs: [1, X, 2.5, 3, 1, 1], notes: [] });
});

test.each([
  ['a title', 'Level 2; the docks\n1,#,2.5\n3,1,1'],
  ['empty rows and columns before it', ',,,\n,1,#,2.5\n,3,1,1'],
  ['headings', 'A,B,C\n1,#,2.5\n3,1,1'],
  ['numbered rows and columns', ',0,1,2\n0,1,#,2.5\n1,3,1,1'],
  ['named rows', 'north,1,#,2.5\nsouth,3,1,1'],
  ['a row of separators', '1,#,2.5\n,,\n3,1,1'],
  ['its width and height', '3 2\n1 # 2.5\n3 1 1'],
  ['its height and width, a BOM and CRLF', '\ufeff\r\n2,3\r\n1,#,2.5\r\n3,1,1'],
  ['a remark below', '1,#,2.5\n3,1,1\nDrawn on Monday'],
])('a sheet with %s says what it passed over', (_, text) => {
  expect(read(text)).toEqual({
    width: 3,
    costs: [1, X, 2.5, 3, 1, 1],
    notes: [expect.any(String)],
  });
});

test.each([
  ['.#2\n#..', [1, X, 2, X, 1, 1]],
  ['###\n# #\n#', [X, X, X, X, 1, X, X, 1, 1]],
  ['#\t#\t#\n#\t\t\n', [X, X, X, X, 1, 1]],
  ['#,#,#\n,,\n#,,#', [X, X, X, 1, 1, 1, X, 1, X]],
])('in %j, ground is a full stop or is left empty', (text, costs) => {
  expect(read(text)).toEqual({ width: 3, costs, notes: [] });
});

test('a size is passed over above a text grid, but not where it could be a row', () => {
  expect(read('3 2\n.#.\n...').costs).toEqual([1, X, 1, 1, 1, 1]);
  expect(read('3 2\n010\n000', '1').costs).toEqual([1, X, 1, 1, 1, 1]);
  expect(read('2 3\n.#\n..\n#.\nend of map').costs).toEqual([1, X, 1, 1, X, 1]);
  expect(read('Level one\r\n\r\n3 2\r\n.#.\r\n...')).toMatchObject({
    costs: [1, X, 1, 1, 1, 1],
    notes: [expect.stringMatching(/^Line 3 .* size/), expect.stringMatching(/^Line 1 .* title/)],
  });
  expect(() => read('1 1 1\n3 2\n1 1 1')).toThrow('Line 2');
  expect(read('"3","1"\n"1","#","2"').costs).toEqual([1, X, 2]);
  for (const size of ['3,2,', '3;2;', '3\t2\t']) {
    const rows = '1,#,1\n1,1,2'.replaceAll(',', size[1]);
    expect(read(`${size}\r\n${rows}`).costs).toEqual([1, X, 1, 1, 1, 2]);
  }
  expect(read('4,2,,\n1,,#,1\n1,#,,1').costs.slice(0, 4)).toEqual([4, 2, 1, 1]);
  expect(read('2,3;;\n1;#;1\n1;;2').costs[0]).toBe(2.3);
  expect(read('2 2\n1 1\n1 3')).toEqual({ width: 2, costs: [2, 2, 1, 1, 1, 3], notes: [] });
});

test.each(['#,,#\n#,,#\n,,', '#,,#,\n#,,#,', '#,,\n,,', '#\t\t#\n#\t\t#\n\t\t\n'])(
  'in %j, the empty cells at the end could be ground, and are named',
  (text) => expect(read(text).notes).toEqual([expect.stringMatching(/^The last rows or columns/)]),
);

test.each([
  ['[[0,1,0],[0,0,0]]', 'but a matrix in JSON'],
  ['version 1\n0\tmaps/arena.map\t49\t49\t1\t11\t1\t12\t1', 'but a list of Moving AI scenarios'],
])('%j is told from a grid', async (text, words) => {
  await expect(readMap('text-grid', text, async () => undefined)).rejects.toThrow(words);
});

test.each(['0,1\n0,0', '01\n00', '0 1\n0 0'])('the matrix %j is asked about', (text) => {
  expect(read(text).question).toMatch(/0 and 1/);
  expect([read(text, '1').costs, read(text, '0').costs]).toEqual([
    [1, X, 1, 1],
    [X, 1, X, X],
  ]);
});

test.each([
  ['1,2\n1,tree', 'Line 2, cell 2: “tree” is not a number. Write a cost'],
  ['1,2,3\n\n1,2', 'Line 3: the row has 2 cells, but the first has 3'],
  ['1;1,500\n1;1', '1,500 could mean 1.5 or 1500'],
  ['1,"2\n1,2', 'Line 1, cell 2'],
  ['Dear Sir', 'it is not a map'],
  ['1\0,\0', 'Save it as UTF-8'],
  ['.'.repeat(1025), 'over the limit of 1024'],
  ['1,'.repeat(3e6), 'over the limit of 1024'],
  ['1\n'.repeat(3e6), 'over the limit of 1024'],
])('a grid that cannot be read says why: %#', (text, words) => {
  expect(() => read(text)).toThrow(words);
});

test('in the game, water beside land is a wall, and the player is told', () => {
  const { level, notes } = levelOfMovingAiMap('type octile\nheight 1\nwidth 4\nmap\n.WWW', 'Lake');
  expect([level.decks[0].map, notes]).toEqual([['@#  '], [expect.stringMatching(/^Water/)]]);
});
