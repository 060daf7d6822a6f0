import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { levelText } from '../../support/levels.ts';

const folder = mkdtempSync(join(tmpdir(), 'levels-'));
afterAll(() => rmSync(folder, { recursive: true }));

function solve(text: string, ...flags: string[]) {
  const file = join(folder, 'level.json');
  writeFileSync(file, text);
  const command = ['--import', 'tsx', 'src/cli/main.ts', 'solve', file, ...flags];
  return spawnSync(process.execPath, command, { encoding: 'utf8' });
}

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
