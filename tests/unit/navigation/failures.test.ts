import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { replayCommand } from '../../../src/cli/replay.ts';
import { LOG_SIZE } from '../../../src/navigation/failures/failure-log.ts';
import { parseReport } from '../../../src/navigation/failures/failure-report.ts';
import { astronautRequest } from '../../../src/sim/roam/route-requests.ts';
import { ASTRONAUT } from '../../../src/sim/roam/walker.ts';
import { drawn, openDeck, PLAYER, serve, trip } from './harness.ts';

const FILE = 'tests/fixtures/failure-report-v1.json';
const FIXTURE = readFileSync(FILE, 'utf8');

const folder = mkdtempSync(join(tmpdir(), 'reports-'));
afterAll(() => rmSync(folder, { recursive: true }));

function replay(text: string, ...flags: string[]) {
  const file = join(folder, 'report.json');
  writeFileSync(file, text);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    return { status: replayCommand.run([file, ...flags]), stdout: log.mock.calls.join('\n') };
  } finally {
    log.mockRestore();
  }
}

test('a report holds the map as it was at the failure', async () => {
  const { service, ask, paint } = serve(drawn('..#./...3'));
  service.setRadiation({ cells: Int32Array.of(1), extras: Float32Array.of(2.5) });
  paint(6, Infinity, 2);
  await ask(trip(0, 3, { unit: 7 }));
  paint(2, 1);
  service.setRadiation({ cells: new Int32Array(), extras: new Float32Array() });
  expect(JSON.parse(service.failures[0].report())).toEqual(JSON.parse(FIXTURE));
});

test('each report has its own map, whichever pages were edited in between', async () => {
  const map = openDeck(100, 100);
  const { service, ask, paint } = serve(map);
  const maps = [];
  paint(9999, Infinity);
  for (const cell of [4095, 4096, 9000, 4095]) {
    paint(cell, map.costs[cell] + 1, 3);
    await ask(trip(0, 9999, { unit: maps.length }));
    maps.push(structuredClone(map));
  }
  expect(service.failures.map((failure) => parseReport(failure.report()).map)).toEqual(maps);
});

test('a preview of a sealed place is no failure, and a click on it is', async () => {
  const { service, ask } = serve(drawn('.#.'));
  expect((await ask(astronautRequest(9, 0, [2]))).status).toBe('partial');
  expect(service.failures).toEqual([]);
  await ask(astronautRequest(ASTRONAUT, 0, [2]));
  expect(service.failures).toHaveLength(1);
});

test('crew who stay cut off are logged once, and a new failure replaces their last', async () => {
  const { service, ask } = serve(drawn('..#...'));
  const logged = () => service.failures.map(({ request }) => [request.unit, ...request.goals]);
  for (const goal of [3, 4, 5]) for (const unit of [1, 2]) await ask(trip(0, goal, { unit }));
  expect(logged()).toEqual([
    [1, 3],
    [2, 3],
  ]);
  for (const goal of [1, 5]) await ask(trip(0, goal, { unit: 1 }));
  expect(logged()).toEqual([
    [2, 3],
    [1, 5],
  ]);
});

test('the player’s failures are logged once for each goal', async () => {
  const { service, ask } = serve(drawn('..#...'));
  for (const goal of [3, 4, 4, 3]) await ask(astronautRequest(ASTRONAUT, 0, [goal]));
  expect(service.failures.map(({ request }) => request.goals)).toEqual([[4], [3]]);
});

test('the log keeps the latest failures', async () => {
  const { service, ask } = serve(drawn('.#.'));
  for (let unit = 0; unit <= LOG_SIZE; unit++) await ask(trip(0, 2, { unit, ...PLAYER }));
  expect(service.failures).toHaveLength(LOG_SIZE);
  expect(service.failures[0]).toMatchObject({ status: 'partial', request: { unit: 1 } });
});

test.each([
  ['"version": 1', '"version": 2', 'newer game; this one reads failure report version 1, not 2'],
  ['"width": 4', '"width": 4000000', 'map.width: a side is at most 1024'],
  ['[3, 1, 0]', '[3000000000, 1, 0]', 'map.runs: they cover 3000000005 cells'],
  ['[3, 1, 0]', '[3, 0, 0]', 'map.runs.2.1'],
  ['"links": []', '"links": [[0, 1, 2]]', 'map.links.0: a link joins cells on two decks'],
  ['"links": []', '"links": [[0, 8, 2]]', 'map.links.0: a link joins cells on two decks'],
  ['[3]', '[8]', 'Goal must be a whole number from 0 to 7, not 8'],
  ['[[1, 2.5]]', '[[8, 2.5]]', 'Cell must be a whole number from 0 to 7, not 8'],
])('a report with %s made %s is refused', (good, bad, message) => {
  expect(() => parseReport(FIXTURE.replace(good, bad))).toThrow(message);
});

test('replay exits 1 while there is no route, and 0 once there is', () => {
  const command = ['--import', 'tsx', 'src/cli/main.ts', 'replay', FILE];
  expect(spawnSync(process.execPath, command, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stdout: 'From (0, 0) to (3, 0): unreachable. Recorded as unreachable.\n',
  });
  const { status, stdout } = replay(FIXTURE.replace('[1, null, 0]', '[1, 1, 0]'), '--json');
  expect([status, JSON.parse(stdout).route.at(-1)]).toEqual([0, { x: 3, y: 0, deck: 0 }]);
});

test('replay refuses an oversized file', () => {
  expect(() => replay(' '.repeat(16_000_001))).toThrow('over the limit of 16 MB');
});
