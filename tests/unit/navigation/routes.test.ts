import { expect, test } from 'vitest';
import { MapCopy } from '../../../src/navigation/engine/map-copy.ts';
import { CACHE_SIZE } from '../../../src/navigation/engine/route-cache.ts';
import type { NavMap } from '../../../src/station/nav-map.ts';
import type { Answer, RouteRequest } from '../../../src/navigation/request.ts';
import { forRandomCases, seeded } from '../../support/maps.ts';
import { bellmanFord, walk } from '../../support/oracle.ts';
import { COSTS, drawn, openDeck, PLAYER, randomMap, serve, tickEdges, trip } from './harness.ts';

function expectCheapest(map: NavMap, request: RouteRequest, answer: Answer, hot: number[]) {
  const { start, goals, avoid, priority } = request;
  const edges = tickEdges(map, start, avoid);
  for (const edge of edges) if (hot.includes(edge[1])) edge[2] += 25;
  const best = bellmanFord(map.costs.length, edges, start);
  const least = Math.min(...goals.map((goal) => best[goal]));
  const cells = [...answer.cells];
  if (least === Infinity && priority === 'crew') {
    return expect([answer.status, cells]).toEqual(['unreachable', []]);
  }
  const end = cells.at(-1)!;
  expect([cells[0], walk(edges, cells)]).toEqual([start, best[end]]);
  if (least < Infinity) {
    return expect([answer.status, goals.includes(end), best[end]]).toEqual(['found', true, least]);
  }
  const { width, height } = map;
  const apart = (cell: number, along: (cell: number) => number) => along(cell) - along(goals[0]);
  const gap = (cell: number) =>
    1e6 * Math.abs(apart(cell, (id) => Math.floor(id / (width * height)))) +
    apart(cell, (id) => id % width) ** 2 +
    apart(cell, (id) => Math.floor(id / width) % height) ** 2;
  const [nearest] = [...best.keys()]
    .filter((cell) => best[cell] < Infinity)
    .sort((a, b) => gap(a) - gap(b) || best[a] - best[b]);
  expect([answer.status, gap(end), best[end]]).toEqual(['partial', gap(nearest), best[nearest]]);
}

test('routes that are searched, cached or read from a field stay cheapest through edits', async () => {
  const hits = { cache: 0, field: 0 };
  for (let seed = 1; seed <= 80; seed++) {
    const random = seeded(seed);
    const map = randomMap(random, 12, 7);
    const { service, run, paint } = serve(map);
    const anywhere = () => random.below(map.costs.length);
    const hot = [...new Set([anywhere(), anywhere(), anywhere()])];
    service.setRadiation({
      cells: Int32Array.from(hot),
      extras: Float32Array.from(hot, () => 2.5),
    });
    const shared = { goals: [anywhere(), anywhere()], avoid: random.pick([[], [1]]) };
    const requests = Array.from({ length: 9 }, (_, unit) =>
      trip(anywhere(), anywhere(), {
        unit,
        avoid: random.pick([[], [], [1], [2, 1]]),
        ...(unit < 2 && PLAYER),
        ...(unit > 3 && shared),
      }),
    );
    for (let round = 0; round < 8; round++) {
      const asked = requests.map((request) => service.request(request));
      await run();
      const answers = await Promise.all(asked);
      answers.forEach((answer, i) => expectCheapest(map, requests[i], answer, hot));
      for (let left = random.below(4); left > 0; left--) {
        paint(anywhere(), random.pick(COSTS), random.pick([0, 0, 1, 2]));
      }
    }
    hits.cache += service.metrics.cacheHits;
    hits.field += service.metrics.fieldHits;
  }
  expect(Math.min(hits.cache, hits.field)).toBeGreaterThan(100);
});

test('connected components tell exactly what can be reached, through edits', () => {
  forRandomCases(60, (random) => {
    const map = randomMap(random, 8, 8);
    const mapCopy = new MapCopy(structuredClone(map));
    for (let round = 0; round < 40; round++) {
      const [cell, start] = [0, 0].map(() => random.below(map.costs.length));
      map.costs[cell] = random.pick([1, Infinity]);
      mapCopy.edit(cell, map.costs[cell], 0);
      if (map.costs[start] === Infinity) continue;
      const components = mapCopy.componentsFor([]);
      const best = bellmanFord(map.costs.length, tickEdges(map, start), start);
      expect(best.map((_, other) => components.of(other) === components.of(start))).toEqual(
        best.map((cost) => cost < Infinity),
      );
    }
  });
});

test('whenever edits land, every answer can be walked as it arrives', async () => {
  const statuses: string[] = [];
  for (let seed = 1; seed <= 12; seed++) {
    const random = seeded(seed);
    const map = openDeck(90, 14);
    const { service, ports, paint } = serve(map);
    const anywhere = () => random.below(map.costs.length);
    const edit = () => paint(anywhere(), random.pick(COSTS));
    for (let left = 900; left > 0; left--) edit();
    const hot = Int32Array.from({ length: 30 }, anywhere);
    service.setRadiation({ cells: hot, extras: Float32Array.from(hot, () => 4) });
    const pod = anywhere();
    const checks = Array.from({ length: 10 }, async (_, unit) => {
      const goal = unit > 4 ? pod : anywhere();
      const request = trip(anywhere(), goal, { unit, ...(unit === 0 && PLAYER) });
      const { status, cells } = await service.request(request);
      const edges = tickEdges(map, request.start).filter(([from]) => cells.includes(from));
      expect(walk(edges, [...cells])).toBeLessThan(Infinity);
      expect(new Set(cells).size).toBe(cells.length);
      if (status === 'found') expect([cells[0], cells.at(-1)]).toEqual([request.start, goal]);
      return status;
    });
    while (service.metrics.queueLength > 0) {
      service.frame();
      ports[0].work();
      for (let left = random.below(6); left > 0; left--) edit();
      ports[0].deliver();
      await Promise.resolve();
    }
    statuses.push(...(await Promise.all(checks)));
  }
  expect(statuses.filter((status) => status === 'found').length).toBeGreaterThan(60);
});

test('a cached route survives a far edit, and not a shortcut', async () => {
  const { service, ask, paint } = serve(drawn('.#.........../.#.........../.............'));
  await ask(trip(0, 2));
  paint(12, 3);
  expect([(await ask(trip(0, 2))).cells.length, service.metrics.cacheHits]).toEqual([7, 1]);
  paint(1, 1);
  expect([...(await ask(trip(0, 2))).cells]).toEqual([0, 1, 2]);
});

test('the cache is bounded', async () => {
  const { service, ask } = serve(openDeck(30, 30));
  for (let start = 0; start <= CACHE_SIZE; start++) await ask(trip(start, start + 1));
  await ask(trip(CACHE_SIZE, CACHE_SIZE + 1));
  await ask(trip(0, 1));
  expect(service.metrics.cacheHits).toBe(1);
});

test('20 crew who want a sealed room cause no search until it opens, and then share one', async () => {
  const { service, run, paint } = serve(drawn('..........#./..........#./..........#.'));
  const everyone = async () => {
    const asked = Array.from({ length: 20 }, (_, unit) =>
      service.request(trip(12 * (unit % 3) + (unit % 10), 11, { unit, ignore: [unit] })),
    );
    await run();
    return [...new Set((await Promise.all(asked)).map(({ status }) => status))];
  };
  expect([await everyone(), await everyone()]).toEqual([['unreachable'], ['unreachable']]);
  expect(service.metrics.searches).toBe(0);
  paint(22, 1);
  expect(await everyone()).toEqual(['found']);
  expect(service.metrics).toMatchObject({ searches: 1, fieldHits: 19 });
});

test('a click on a wall or in a newly sealed half explores only the ground near it', async () => {
  const { ask, paint } = serve(openDeck(200, 200));
  for (let y = 0; y < 200; y++) paint(200 * y + 100, Infinity);
  for (const goal of [20_100, 20_105]) {
    const { status, cells, shownSearch } = await ask(
      trip(20_085, goal, { ...PLAYER, recordSearch: true }),
    );
    expect([status, cells.at(-1)]).toEqual(['partial', 20_099]);
    expect(shownSearch!.closed.length).toBeLessThan(30 * 30);
    expect(shownSearch!.open.length).toBeGreaterThan(0);
  }
});
