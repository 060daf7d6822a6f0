import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Pathfinder } from '../../../src/pathfinding/index.ts';
import { parseLevel } from '../../../src/station/level.ts';
import { Station } from '../../../src/station/station.ts';
import { levelOf, levelText } from '../../support/levels.ts';

test('a BOM, CRLF and blank lines change nothing', () => {
  const clean = levelText(['.=', ':%']);
  expect(parseLevel(`\uFEFF\r\n${clean.replaceAll('\n', '\r\n')}\r\n\r\n`)).toEqual(
    parseLevel(clean),
  );
});

test('symbols become costs, and a short row ends in open space', () => {
  const { grid } = new Station(levelOf('.=:%', '#&'));
  expect([...grid.costs]).toEqual([1, 0.5, 3, 5, Infinity, Infinity, Infinity, Infinity]);
});

test.each([
  ['{', /JSON/],
  [levelText(['.']).replace('"version": 1', '"version": 2'), /version 1, not 2/],
  [levelText(['..', '.?']), /"\?" at \(1, 1\)/],
  [levelText(['#.']), /start: .*\(0, 0\)/],
  [levelText(['.'.repeat(1025)]), /decks\.0\.map\.0: .*1024/],
])('a bad level names its fault: %#', (text, message) => {
  expect(() => parseLevel(text)).toThrow(message);
});

test('on Halcyon the cheapest route is often not the shortest', () => {
  const level = parseLevel(readFileSync('public/levels/halcyon.json', 'utf8'));
  const [real, flat] = [new Station(level).grid, new Station(level).grid];
  const open = [...real.costs.keys()].filter((cell) => real.costAt(cell) < Infinity);
  for (const cell of open) flat.setCost(cell, 1);
  const start = real.id(level.start.x, level.start.y);
  const steps = (grid: typeof real, goal: number) =>
    new Pathfinder(grid).find(start, goal).nodes.length;
  const detours = open.filter((goal) => steps(real, goal) > steps(flat, goal));
  expect(detours.length / open.length).toBeGreaterThan(0.3);
});
