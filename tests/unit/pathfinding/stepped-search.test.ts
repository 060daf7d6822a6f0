import { expect, test } from 'vitest';
import { Grid, Pathfinder } from '../../../src/pathfinding/index.ts';
import { draw, forRandomCases, openCell, randomWorld } from '../../support/maps.ts';
import { bellmanFord, edgesAndExitsOf, sameCost, walk } from '../../support/oracle.ts';

test('each step settles one cell, and shows the sets and the table', () => {
  const search = new Pathfinder(draw('13/21', false)).search(0, 3);
  const state = () => [search.current, search.open(), search.closed(), search.costTo(3)];
  expect(state()).toEqual([undefined, [0], [], Infinity]);
  expect([search.step(), ...state()]).toEqual([true, 0, [1, 2], [0], Infinity]);
  expect([search.step(), ...state()]).toEqual([true, 2, [1, 3], [0, 2], 3]);
  expect([search.route, search.parentOf(3), search.parentOf(0)]).toEqual([undefined, 2, undefined]);
  expect(search.step(Infinity)).toBe(false);
  expect(search.route).toEqual({ status: 'found', nodes: [0, 2, 3], cost: 3 });
});

test('searches under way do not disturb one another, or plain ones', () => {
  const finder = new Pathfinder(draw('...../.###./.....'));
  const queries = [
    [0, 14],
    [12, 2],
    [4, 7],
  ] as const;
  const searches = queries.map(([start, goal]) =>
    finder.search(start, goal, { algorithm: 'auto' }),
  );
  while (searches.filter((search) => search.step()).length > 0)
    finder.find(10, 3, { algorithm: 'auto' });
  expect(searches.map(({ route }) => route)).toEqual(
    queries.map(([start, goal]) => {
      const alone = finder.search(start, goal, { algorithm: 'auto' });
      alone.step(Infinity);
      return alone.route;
    }),
  );
});

test('an edit behind the frontier is seen', () => {
  const grid = draw('.....');
  const search = new Pathfinder(grid).search(0, 4);
  search.step(3);
  grid.setCost(1, 7);
  search.step(Infinity);
  expect(search.route?.cost).toBe(10);
});

test.each(['dijkstra', 'astar'] as const)('far-off edits do not delay %s', (algorithm) => {
  const frames = (edit: (grid: Grid, frame: number) => void) => {
    const grid = new Grid({ width: 40, height: 40 });
    const search = new Pathfinder(grid).search(0, 12, { algorithm });
    let frame = 0;
    while (search.step(3) && frame < 1000) edit(grid, frame++);
    return [frame, search.route?.cost];
  };
  expect(frames((grid, frame) => grid.setCost(1599, 2 + (frame % 2)))).toEqual(frames(() => {}));
});

test('with an edit on every frame it ends, with an answer that is true at that moment', () => {
  forRandomCases(400, (random) => {
    const world = randomWorld(random, 12, random.next() < 0.5);
    const { map, grid } = world;
    const finder = new Pathfinder(grid);
    if (random.next() < 0.5) finder.prepare();
    const [start, goal] = [openCell(random, map), openCell(random, map)];
    const algorithm = random.pick(['dijkstra', 'astar', 'auto'] as const);
    const search = finder.search(start, goal, { algorithm });
    // With few edits, all in one frame, it must also be the cheapest.
    const onlyFrame = random.pick([undefined, random.below(10)]);
    for (let frame = 0; search.step(2); frame++) {
      if (frame > grid.size + 2) throw new Error('The search is starved');
      if (onlyFrame === undefined) world.edit();
      else if (frame === onlyFrame) for (let left = 3; left > 0; left--) world.edit();
    }
    const edges = edgesAndExitsOf(map);
    const best = bellmanFord(grid.size, edges, start)[goal];
    const { status, nodes, cost } = search.route!;
    expect(status).toBe(best < Infinity ? 'found' : 'unreachable');
    if (best === Infinity) return;
    expect([nodes[0], nodes.at(-1), cost < Infinity, sameCost(walk(edges, nodes), cost)]).toEqual([
      start,
      goal,
      true,
      true,
    ]);
    if (onlyFrame !== undefined) expect(sameCost(cost, best)).toBe(true);
  });
});

test('a layer that changes under way is seen', () => {
  const layer = [0, 0, 0, 0, 0, 0, 0, 0];
  const search = new Pathfinder(draw('..../....', false)).search(0, 3, { layers: [layer] });
  search.step(3);
  layer[1] = Infinity;
  search.step(Infinity);
  expect(search.route?.cost).toBe(5);
});

test('after a filter has thrown, the search still gives the right answer', () => {
  let calls = 0;
  const filter = () => {
    if (++calls === 2) throw new Error('Not loaded yet');
    return true;
  };
  const search = new Pathfinder(draw('....')).search(0, 3, { filter });
  expect(() => search.step(Infinity)).toThrow('Not loaded yet');
  search.step(Infinity);
  expect(search.route?.cost).toBe(3);
});

test('jump points throw for as long as they do not apply, and then go round a new wall', () => {
  const grid = draw('...../...../.....');
  const search = new Pathfinder(grid).search(0, 4, { algorithm: 'jump-points' });
  search.step();
  grid.setCost(2, Infinity);
  grid.setCost(14, 3);
  for (let i = 0; i < 3; i++) expect(() => search.step(Infinity)).toThrow('cost the same');
  grid.setCost(14, 1);
  search.step(Infinity);
  expect(search.route?.nodes).toEqual([0, 6, 7, 8, 4]);
});

test('bad input is refused by name', () => {
  const finder = new Pathfinder(draw('...'));
  expect(() => finder.search(0, 2).step(0)).toThrow('not 0');
  expect(() => finder.search(0, 2, { algorithm: 'jump-points', partial: true })).toThrow('partial');
});
