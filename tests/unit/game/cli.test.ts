import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { gameFiles } from '../../../src/cli/play.ts';
import { routeCommand } from '../../../src/cli/route.ts';
import { solveCommand } from '../../../src/cli/solve.ts';
import type { Command } from '../../../src/cli/command.ts';
import { levelText, room } from '../../support/levels.ts';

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

test('route reads a Moving AI map, and its exit code tells a route from none and from bad input', async () => {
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

/** The exit code and the last lines printed, without the cost of a new process. */
async function printed(command: Command, args: string[], lines = 1) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    const code = await command.run(args);
    return [code, ...log.mock.calls.join('\n').split('\n').slice(-lines)];
  } finally {
    log.mockRestore();
  }
}

test('route from a track tile that debris hits at once finds none', async () => {
  const args = 'public/levels/crossfire.json --from 21,4 --to 6,8'.split(' ');
  expect(await printed(routeCommand, args)).toEqual([1, 'No route from 21,4 to 6,8.']);
});

test.each([
  ['1,0', '1,0', 1, 'No route from 1,0 to 1,0: the start is solid or a shut door.'],
  ['3,0', '0,0', 1, 'No route from 3,0 to 0,0: the start is solid or a shut door.'],
  ['0,0', '3,0', 1, 'No route from 0,0 to 3,0: the goal is solid or a shut door.'],
  ['0,0', '1,2', 1, 'No route from 0,0 to 1,2: nobody stops on a debris track.'],
  ['0,0', '0,0', 0, '    0.00  in all'],
  ['0,1', '0,0', 0, '    3.00  in all'],
  ['2,1', '3,1', 0, '    1.00  in all'],
])('route from %s to %s, on odd tiles', async (from, to, code, last) => {
  const file = join(folder, 'odd.json');
  const debris = [{ track: [0, 3].map((x) => [x, 2]) }];
  writeFileSync(file, levelText(['@#SD', '*.>.', '....'], { rooms: [room(2, 0, 1, 1)], debris }));
  expect(await printed(routeCommand, [file, '--from', from, '--to', to])).toEqual([code, last]);
});

test('route reads a tileset beside its map, and takes the walls by a flag', async () => {
  const [map, matrix] = ['cave.tmx', 'matrix.csv'].map((name) => join(folder, name));
  const tiles = '<tile id="1"><properties><property name="cost" value="0.25"/></properties></tile>';
  writeFileSync(join(folder, 'rock.tsx'), `<tileset>${tiles}</tileset>`);
  writeFileSync(
    map,
    '<map width="3" height="1"><tileset firstgid="1" source="art/rock.tsx"/><layer name="Floor"><data encoding="csv">1,2,3</data></layer></map>',
  );
  writeFileSync(matrix, '0,0,1\n');
  const route = (file: string, ...flags: string[]) =>
    printed(routeCommand, [file, '--from', '0,0', '--to', '2,0', ...flags]);
  await expect(route(map)).rejects.toThrow('Its layers are "Floor". Its tile numbers are 1, 2, 3.');
  await expect(route(map, '--walls', 'Roof')).rejects.toThrow('the map has no "Roof"');
  await expect(route(matrix)).rejects.toThrow(/0 and 1.*--walls/);
  expect(await route(map, '--walls', 'none')).toEqual([0, '    1.25  in all']);
  expect(await route(map, '--walls', '2-2')).toEqual([1, 'No route from 0,0 to 2,0.']);
  expect((await route(matrix, '--walls', '1'))[1]).toContain('the goal is a wall');
  writeFileSync(matrix, '1,-1,1\n');
  expect(await route(matrix, '--walls', '-1')).toEqual([1, 'No route from 0,0 to 2,0.']);
  await expect(printed(solveCommand, [matrix])).rejects.toThrow('not a Lost Astronaut level');
});

test('prose counts decks from 1, while flags and JSON count from 0', async () => {
  const file = join(folder, 'decks.json');
  writeFileSync(file, levelText([], {}, { decks: [{ map: ['@H'] }, { map: ['PH'] }] }));
  const trip = [file, '--from', '0,0,0', '--to', '0,0,1'];
  expect((await printed(routeCommand, trip, 4)).slice(1, 4)).toEqual([
    '    1.00  1,0 on deck 1',
    '    8.00  1,0 on deck 2',
    '    1.00  0,0 on deck 2',
  ]);
  expect(await printed(solveCommand, [file])).toEqual([0, '   10.0  board at (0, 0) on deck 2']);
  expect((await printed(solveCommand, [file, '--json']))[1]).toContain('"deck":1');
});

test('play serves on while its files are removed and replaced', async () => {
  const dist = join(folder, 'dist');
  const build = (script: string) => {
    mkdirSync(dist, { recursive: true });
    for (const name of ['index.html', 'manifest.webmanifest', 'a.js'])
      writeFileSync(join(dist, name), script);
  };
  build('old');
  const server = createServer(gameFiles(dist)).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const get = () => fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/a.js`);
  rmSync(join(dist, 'a.js'));
  expect((await get()).status).toBe(404);
  rmSync(dist, { recursive: true });
  expect((await get()).status).toBe(503);
  build('newer and longer');
  expect(await (await get()).text()).toBe('newer and longer');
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
  ['README.md/x', 'README.md/x'],
  ['public/levels/thaw.json --from 1,1,1', '--from counts decks from 0, so here it takes only 0'],
  ['a.map b.map', 'expected one FILE, not 2'],
  ['tests/fixtures/level-v1.json --from 1,1', '--to x,y is missing'],
])('route %s is refused with its cause', async (line, cause) => {
  await expect(routeCommand.run(line.split(' '))).rejects.toThrow(cause);
});
