import { expect, test } from 'vitest';
import { Grid, Hierarchy, Pathfinder } from '../../../src/pathfinding/index.ts';

test('IDs run row by row, and costs default to 1', () => {
  const grid = new Grid({ width: 5, height: 2 });
  expect(grid.id(4, 1)).toBe(9);
  expect(grid.position(9)).toMatchObject({ x: 4, y: 1 });
  expect(grid.costAt(9)).toBe(1);
});

test('a grid keeps its own exact copy of the costs', () => {
  const costs = [0.1, Infinity];
  const grid = new Grid({ width: 2, height: 1, costs });
  costs[0] = 7;
  expect([grid.costAt(0), grid.costAt(1)]).toEqual([0.1, Infinity]);
});

test.each([
  [1, 4],
  [5, 0],
  [-1, 1],
  [0.5, 0],
  [NaN, 0],
])('the point (%s, %s) is refused with the size of the grid', (x, y) => {
  const id = () => new Grid({ width: 5, height: 2 }).id(x, y);
  expect(id).toThrow(RangeError);
  expect(id).toThrow(`(${x}, ${y}) is not a cell of the 5×2 grid`);
});

test.each([0, -2, NaN, -Infinity, '3', null, undefined])(
  'a cost of %s is refused by name',
  (bad) => {
    const cost = bad as number;
    const message = new RegExp(`cannot cost "?${bad}`);
    expect(() => new Grid({ width: 2, height: 1, costs: [1, cost] })).toThrow(message);
    const grid = new Grid({ width: 2, height: 1 });
    expect(() => grid.setCost(1, cost)).toThrow(message);
    expect(grid.costAt(1)).toBe(1);
  },
);

test.each([-1, 10, 1.5, NaN])('the ID %s is refused by name wherever an ID goes', (id) => {
  const grid = new Grid({ width: 5, height: 2 });
  const finder = new Pathfinder(grid);
  const uses = [
    () => grid.costAt(id),
    () => grid.position(id),
    () => grid.setCost(id, 1),
    () => finder.find(id, 0),
    () => finder.find(0, id),
  ];
  for (const use of uses) expect(use).toThrow(`must be a whole number from 0 to 9, not ${id}`);
});

test('a bad size is refused by name', () => {
  expect(() => new Grid({ width: 5, height: 2, costs: [1, 1, 1] })).toThrow(/3 values.*needs 10/);
  expect(() => new Grid({ width: 4097, height: 4096 })).toThrow('4097×4096');
  expect(() => new Grid({ width: 1e9, height: 1e9 })).toThrow('over the limit');
  expect(() => new Grid({ width: 0, height: 2 })).toThrow(
    'width must be a whole number above 0, not 0',
  );
  expect(() => new Grid({ width: 2, height: 2.5 })).toThrow('not 2.5');
});

test('decks follow one another, and no step crosses between them', () => {
  const grid = new Grid({ width: 5, height: 2, decks: 3 });
  expect(grid.id(4, 1, 2)).toBe(29);
  expect(grid.position(13)).toEqual({ x: 3, y: 0, deck: 1 });
  expect(new Pathfinder(grid).field(12).cells()).toEqual([10, 11, 12, 13, 14, 15, 16, 17, 18, 19]);
  expect(() => grid.id(0, 0, 3)).toThrow('Deck must be a whole number from 0 to 2, not 3');
});

test('a bad link or heading is refused by name', () => {
  const grid = new Grid({ width: 2, height: 1, decks: 2 });
  expect(() => grid.setLink(1, 1, 1)).toThrow('both its ends are cell 1');
  expect(() => grid.setLink(0, 2, -1)).toThrow('not -1');
  expect(() => grid.setLink(0, 2, 1, NaN)).toThrow('not NaN');
  expect(() => grid.setOneWay(0, 'up' as 'north')).toThrow('not "up"');
});

test.each([0.1, 2 ** 24 + 1, 1e-60, 1e60])(
  'a cost of %s, which 32 bits cannot hold, is kept whole however it arrives',
  (cost) => {
    const edited = new Grid({ width: 3, height: 1, costs: [1, 3, Infinity] });
    const [finder, hierarchy] = [new Pathfinder(edited), new Hierarchy(edited)];
    finder.prepare();
    edited.setCost(0, cost);
    const made = new Grid({ width: 3, height: 1, costs: [cost, 3, Infinity] });
    const read = Grid.fromRows([[cost, 3, Infinity]], { cost: (value) => value });
    for (const grid of [edited, made, read])
      expect([0, 1, 2].map((cell) => grid.costAt(cell))).toEqual([cost, 3, Infinity]);
    expect([finder.find(1, 0).cost, hierarchy.find(1, 0).cost]).toEqual([cost, cost]);
  },
);
