import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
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
  expect([found.status, JSON.parse(found.stdout)]).toMatchObject([
    0,
    { status: 'found', cost: Math.SQRT2 },
  ]);
  expect([none.status, JSON.parse(none.stdout)]).toMatchObject([
    1,
    { status: 'unreachable', cost: null },
  ]);
  expect([outside.status, outside.stderr]).toEqual([
    2,
    'lost-astronaut: (9, 0) is not a cell of the 4×2 grid\n',
  ]);
});

test('a winnable level exits 0 with its par and plan', () => {
  const { status, stdout } = solve(levelText(['@=P'], {}, { air: 5 }), '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { winnable: true, par: 1.5, moves: [{ action: 'board', x: 2, y: 0 }] },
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
