import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { routeCommand } from '../../../src/cli/route.ts';
import { levelText } from '../../support/levels.ts';

const folder = mkdtempSync(join(tmpdir(), 'levels-'));
afterAll(() => rmSync(folder, { recursive: true }));

const COMMAND = ['--import', 'tsx', 'src/cli/main.ts'];

function run(name: string, text: string, ...flags: string[]) {
  const file = join(folder, 'input');
  writeFileSync(file, text);
  return spawnSync(process.execPath, [...COMMAND, name, file, ...flags], { encoding: 'utf8' });
}

const solve = (text: string, ...flags: string[]) => run('solve', text, ...flags);

test('route draws a small level, and prices each step', () => {
  const { status, stdout } = run(
    'route',
    levelText(['@%.', '.=.']),
    '--from',
    '0,0',
    '--to',
    ' 2, 0',
  );
  expect([status, stdout]).toEqual([
    0,
    'A%B\n.o.\n\n    0.70  1,1\n    1.40  2,0\n    2.10  in all\n',
  ]);
});

test('route reads a Moving AI map, and its exit code tells a route from none and from bad input', () => {
  const map = 'type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n..@.\r\n..@.';
  const to = (goal: string) => run('route', map, '--from', '0,0', '--to', goal, '--json');
  const [found, none, outside] = ['1,1', '3,0', '9,0'].map(to);
  const steps = [
    { x: 0, y: 0, deck: 0, cost: 0 },
    { x: 1, y: 1, deck: 0, cost: 1.414213562 },
  ];
  expect([found.status, JSON.parse(found.stdout)]).toEqual([
    0,
    { status: 'found', cost: Math.SQRT2, steps },
  ]);
  expect([none.status, JSON.parse(none.stdout)]).toEqual([
    1,
    { status: 'unreachable', cost: null, steps: [] },
  ]);
  expect([outside.status, outside.stderr]).toEqual([
    2,
    'lost-astronaut: (9, 0) is not a cell of the 4×2 grid\n',
  ]);
});

test('a winnable level exits 0 with its par and plan', () => {
  const { status, stdout } = solve(levelText(['@=P'], {}, { air: 5 }), '--json');
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    { winnable: true, par: 1.5, moves: [{ action: 'board', x: 2, y: 0, deck: 0, air: 1.5 }] },
  ]);
});

test('an unwinnable level exits 1', () => {
  expect(solve(levelText(['@#P']))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Unwinnable'),
  });
});

test('a bad file exits 2, with one line that cannot steer the terminal', () => {
  const { status, stdout, stderr } = solve('\u001b[2J');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^lost-astronaut: \P{Cc}*JSON\P{Cc}*\n$/u);
});

test.each([
  ['missing.json', 'there is no file missing.json'],
  ['docs', 'docs is a folder, not a file'],
  ['a.map b.map', 'expected one FILE, not 2'],
  ['tests/fixtures/level-v1.json --from 1,1', '--to x,y is missing'],
])('route %s is refused with its cause', (line, cause) => {
  expect(() => routeCommand.run(line.split(' '))).toThrow(cause);
});
