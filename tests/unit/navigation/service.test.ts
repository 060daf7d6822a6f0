import { expect, test, vi } from 'vitest';
import {
  CREW_REQUESTS_PER_FRAME,
  NavigationService,
} from '../../../src/navigation/navigation-service.ts';
import { MAX_RESTARTS } from '../../../src/navigation/worker-supervisor.ts';
import { withWatchdog } from '../../../src/navigation/connect-worker.ts';
import { LocalPort, settle } from '../../support/navigation.ts';
import { drawn, openDeck, PLAYER, serve, trip } from './harness.ts';

const outcome = (answer: Promise<{ status: string }>) =>
  answer.then(
    ({ status }) => status,
    ({ name }: Error) => name,
  );

test('request A, cancel it, request B: only B arrives', async () => {
  const { service, ports, run } = serve(openDeck(100, 100));
  const cancel = new AbortController();
  const a = outcome(service.request(trip(0, 9999, PLAYER), cancel.signal));
  ports[0].work();
  cancel.abort();
  const b = service.request(trip(0, 2, PLAYER));
  await run();
  expect([await a, [...(await b).cells]]).toEqual(['AbortError', [0, 1, 2]]);
  expect(service.metrics.searches).toBe(1);
  expect(await outcome(service.request(trip(0, 2), cancel.signal))).toBe('AbortError');
});

test('a newer request from a unit replaces its older one, and closing ends the rest', async () => {
  const { service, ports, run } = serve(drawn('...'));
  const ask = (unit: number) => outcome(service.request(trip(0, 2, { unit })));
  const outcomes = [ask(1), ask(2), ask(1)];
  await run();
  outcomes.push(ask(1));
  service.close();
  outcomes.push(ask(2));
  expect((await Promise.all(outcomes)).join()).toBe('AbortError,found,found,AbortError,AbortError');
  expect(ports[0].closed).toBe(true);
});

test('a frame sends a budget of the crew, and the player needs no frame', async () => {
  const { service, drain } = serve(openDeck(10, 10));
  for (let unit = 1; unit <= 40; unit++) void service.request(trip(0, unit, { unit }));
  void service.request(trip(0, 99, PLAYER));
  await drain();
  expect(service.metrics.queueLength).toBe(40);
  service.frame();
  await drain();
  const { queueLength, mean, p99, longest, requestsPerFrame } = service.metrics;
  expect(queueLength).toBe(40 - CREW_REQUESTS_PER_FRAME);
  expect([mean > 0, mean <= p99, p99 <= longest, requestsPerFrame > 0]).not.toContain(false);
});

test('the player overtakes a crew search that is under way', async () => {
  const { service, ports, run } = serve(openDeck(100, 100));
  const arrivals: string[] = [];
  void service.request(trip(0, 9999, { unit: 1, goals: [9998, 9999] })).then(({ cells }) => {
    arrivals.push(`crew in ${cells.length}`);
  });
  service.frame();
  ports[0].work();
  void service.request(trip(0, 5, PLAYER)).then(() => arrivals.push('player'));
  await run();
  expect(arrivals).toEqual(['player', 'crew in 100']);
});

test('an answer that an edit invalidates on its way back is searched again', async () => {
  const { service, ports, run, paint } = serve(drawn('.../...'));
  const cut = service.request(trip(0, 2, PLAYER));
  ports[0].work();
  paint(1, Infinity);
  await run();
  expect([...(await cut).cells]).toEqual([0, 3, 4, 5, 2]);

  paint(4, Infinity);
  const sealed = service.request(trip(0, 2));
  service.frame();
  ports[0].work();
  paint(4, 1);
  await run();
  expect([(await sealed).status, service.failures]).toEqual(['found', []]);
});

test.each([1, 5])('a cell on the route that never stops changing starves none of %i', (crowd) => {
  const { service, ports, paint } = serve(openDeck(60, 60));
  for (let unit = 0; unit < crowd; unit++) {
    void service.request(trip(unit, 0, { unit, goals: [3599, 3598] }));
  }
  for (let slice = 0; slice < 200; slice++) {
    service.frame();
    for (const goal of [3598, 3599]) paint(goal, 1 + (slice % 2));
    ports[0].work();
    ports[0].deliver();
  }
  expect(service.metrics.queueLength).toBe(0);
});

test('a new worker gets the map, the layers and the open requests', async () => {
  const { service, ports, run, paint } = serve(drawn('.../.../...'));
  service.setRadiation({ cells: Int32Array.of(1), extras: Float32Array.of(9) });
  const asked = [service.request(trip(3, 5, PLAYER)), service.request(trip(3, 5, { unit: 1 }))];
  service.frame();
  ports[0].die('out of memory');
  paint(4, Infinity);
  await run();
  for (const { cells } of await Promise.all(asked)) expect([...cells]).toEqual([3, 6, 7, 8, 5]);
  expect(ports.map(({ closed }) => closed)).toEqual([true, false]);
  await service.ready;
});

test('a worker that keeps dying breaks the service, and no request hangs', async () => {
  const { service, ports, breakdowns } = serve(drawn('...'));
  const asked = outcome(service.request(trip(0, 2)));
  for (let life = 0; life <= MAX_RESTARTS; life++) {
    ports[life].die('no script');
    await settle();
  }
  expect([await asked, breakdowns]).toEqual(['Error', ['no script']]);
  await expect(service.request(trip(0, 2))).rejects.toThrow('no script');
  await expect(service.ready).rejects.toThrow('no script');
});

test('a browser that refuses workers breaks the service', async () => {
  const onBroken = vi.fn();
  const refuse = () => {
    throw new Error('not allowed');
  };
  const service = new NavigationService(() => drawn('...'), refuse, onBroken);
  await expect(service.request(trip(0, 2))).rejects.toThrow('not allowed');
  expect(onBroken.mock.calls).toEqual([['not allowed']]);
});

test('a worker is given up for dead only when it stops answering', () => {
  vi.useFakeTimers();
  const [worker, onDeath] = [new LocalPort(), vi.fn()];
  const port = withWatchdog(worker);
  port.listen(() => {}, onDeath);
  for (let second = 0; second < 100; second++) {
    vi.advanceTimersByTime(1000);
    worker.work();
    worker.deliver();
  }
  expect(onDeath).not.toHaveBeenCalled();
  vi.advanceTimersByTime(9000);
  expect(onDeath).toHaveBeenCalledOnce();
  port.close();
  expect(vi.getTimerCount()).toBe(0);
  vi.useRealTimers();
});

test('bad input is refused before it reaches the worker', async () => {
  const { service } = serve(drawn('...'));
  await expect(service.request(trip(0, 3))).rejects.toThrow(
    'Goal must be a whole number from 0 to 2, not 3',
  );
  await expect(service.request(trip(0, 0, { goals: [] }))).rejects.toThrow('at least one goal');
  expect(() => service.edit([{ cell: 1, cost: NaN, kind: 0 }])).toThrow(RangeError);
  const layer = { cells: Int32Array.of(1), extras: Float32Array.of(-1) };
  expect(() => service.setRadiation(layer)).toThrow(RangeError);
});
