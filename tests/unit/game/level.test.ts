import { expect, test } from 'vitest';
import { Pathfinder } from '../../../src/pathfinding/index.ts';
import { parseLevel } from '../../../src/station/station.ts';
import { Station } from '../../../src/station/station.ts';
import { levelOf, levelText, room, shippedLevel } from '../../support/levels.ts';

test('a BOM, CRLF and blank lines change nothing', () => {
  const clean = levelText(['@=', ':%']);
  expect(parseLevel(`\uFEFF\r\n${clean.replaceAll('\n', '\r\n')}\r\n\r\n`)).toEqual(
    parseLevel(clean),
  );
});

test('letter case in a map changes nothing', () => {
  const [upper, lower] = ['@POCKV', '@pockv'].map((row) => new Station(levelOf([row])));
  expect([lower.fixtures, lower.terrain]).toEqual([upper.fixtures, upper.terrain]);
});

test('symbols become costs, and a short row ends in open space', () => {
  const grid = new Station(levelOf(['@=:%', '#&'])).gridFor(0);
  expect([...grid.costs]).toEqual([1, 0.5, 3, 5, Infinity, Infinity, Infinity, Infinity]);
});

const track = (...corners: number[][]) => ({ debris: [{ track: corners }] });

test.each([
  ['{', /JSON/],
  [levelText(['@']).replace('"version": 1', '"version": 3'), /version 1 or 2, not 3/],
  [levelText(['@.', '.x']), /\(1, 1\): "x" is not a map symbol/],
  [levelText(['#.']), /no @/],
  [levelText([]), /no @/],
  [levelText(['@@']), /\(1, 0\): a second @/],
  [levelText(['@PP']), /a second pod/],
  [levelText([`@${'O'.repeat(32)}`]), /at most 31 fixtures/],
  [levelText(['@S']), /\(1, 0\): a socket must be in a room/],
  [levelText(['@D']), /a door must be next to a room with a socket/],
  [levelText(['@H']), /ladder has no other end/],
  [levelText([], {}, { decks: [{ map: ['@L'] }, { map: ['.L'] }] }), /a lift needs a socket/],
  [levelText(['@.'], { rooms: [room(1, 0, 2, 1)] }), /"Lab" runs off the map/],
  [levelText(['@..', '...'], track([1, 0], [2, 1])), /not along a row or a column/],
  [levelText(['@.#.'], track([1, 0], [3, 0])), /\(2, 0\): a debris track needs bare floor/],
  [levelText(['@.'], track([1, 0], [5, 0])), /off the map/],
  [levelText(['@!', ...Array(200).fill('.'.repeat(200))]), /at most 16384 tiles/],
  [levelText(['.'.repeat(1025)]), /decks\.0\.map\.0: .*1024/],
])('a bad level names its fault: %#', (text, message) => {
  expect(() => parseLevel(text)).toThrow(message);
});

test('on Halcyon the cheapest route is often not the shortest', () => {
  const station = new Station(shippedLevel('halcyon'));
  const [real, flat] = [station.gridFor(0), station.gridWithoutFans(0)];
  const open = [...real.costs.keys()].filter((cell) => real.costAt(cell) < Infinity);
  for (const cell of open) flat.setCost(cell, 1);
  const steps = (grid: typeof real, goal: number) =>
    new Pathfinder(grid).find(station.start, goal).nodes.length;
  const detours = open.filter((goal) => steps(real, goal) > steps(flat, goal));
  expect(detours.length / open.length).toBeGreaterThan(0.3);
});
