import { expect, test, vi } from 'vitest';
import { Grid, Pathfinder, type FindOptions, type Route } from '../../../src/pathfinding/index.ts';
import * as bidirectional from '../../../src/pathfinding/landmarks/bidirectional-search.ts';
import {
  forRandomCases,
  landscape,
  openCell,
  randomSketch,
  randomWorld,
  type Sketch,
} from '../../support/maps.ts';
import { bellmanFord, edgesAndExitsOf, sameCost, walk, type Edge } from '../../support/oracle.ts';
import { moveOf, randomRules, ruledEdges } from '../../support/rules.ts';

/** Holds a partial route to the costs that the oracle found. `price` is what its cells cost to walk. */
function expectBest(
  map: Sketch,
  best: number[],
  [start, goal]: number[],
  route: Route,
  price: number,
) {
  const { width, height } = map;
  const row = (cell: number) => Math.floor(cell / width);
  const gap = (cell: number) =>
    ((cell % width) - (goal % width)) ** 2 +
    ((row(cell) % height) - (row(goal) % height)) ** 2 +
    1e9 * Math.abs(Math.floor(row(cell) / height) - Math.floor(row(goal) / height));
  const reachable = [...best.keys()].filter((cell) => best[cell] < Infinity);
  const [nearest] = reachable.sort((a, b) => gap(a) - gap(b) || best[a] - best[b]);
  expect({
    status: route.status,
    ends: [route.nodes[0], gap(route.nodes.at(-1)!)],
    cheapest: sameCost(route.cost, best[nearest]),
    walkable: sameCost(price, route.cost),
  }).toEqual({
    status: best[goal] < Infinity ? 'found' : 'partial',
    ends: [start, gap(nearest)],
    cheapest: true,
    walkable: true,
  });
}

function stepped(finder: Pathfinder, start: number, goal: number, options: FindOptions) {
  const search = finder.search(start, goal, options);
  while (search.step(7));
  return search.route!;
}

test('through edits, every exact method matches Bellman-Ford', () => {
  forRandomCases(250, (random) => {
    const world = randomWorld(random, 14, random.next() < 0.5);
    const { map, grid } = world;
    const [plain, prepared, renewed] = [0, 1, 2].map(() => new Pathfinder(grid));
    prepared.prepare();
    renewed.prepare();
    for (let round = 0; round < 8; round++, world.edit()) {
      const ends = [openCell(random, map), random.below(grid.size)] as const;
      const edges = edgesAndExitsOf(map);
      const best = bellmanFord(grid.size, edges, ends[0]);
      for (const route of [
        plain.find(...ends, { partial: true, algorithm: 'dijkstra' }),
        plain.find(...ends, { partial: true, algorithm: 'astar' }),
        plain.find(...ends, { partial: true, algorithm: 'auto' }),
        prepared.find(...ends, { partial: true, algorithm: 'auto' }),
        renewed.find(...ends, { partial: true, algorithm: 'landmarks' }),
        stepped(prepared, ...ends, { partial: true, algorithm: 'auto' }),
      ]) {
        expectBest(map, best, [...ends], route, walk(edges, route.nodes));
      }
      expect(plain.find(...ends)).toEqual(new Pathfinder(grid).find(...ends));
    }
  });
});

test('a prepared search is exact from both ends, with one-way cells, edges and links', () => {
  const searches = vi.spyOn(bidirectional, 'searchFromBothEnds').mockClear();
  forRandomCases(60, (random) => {
    const world = randomWorld(random, 64, random.next() < 0.5);
    const { map, grid } = world;
    // One very cheap cell makes every trip a long one, counted in cheapest steps.
    world.setCost(undefined, 0.001);
    const finder = new Pathfinder(grid);
    finder.prepare();
    for (let round = 0; round < 3; round++, world.edit()) {
      const edges = edgesAndExitsOf(map);
      const start = random.below(grid.size);
      const best = bellmanFord(grid.size, edges, start);
      for (let left = 8; left > 0; left--) {
        const goal = random.below(grid.size);
        const { nodes, cost } = finder.find(start, goal);
        expect(sameCost(cost, best[goal])).toBe(true);
        if (cost === Infinity) continue;
        expect([nodes[0], nodes.at(-1)]).toEqual([start, goal]);
        expect(sameCost(walk(edges, nodes), cost)).toBe(true);
        expect(new Set(nodes).size).toBe(nodes.length);
      }
    }
  });
  expect(searches.mock.calls.length).toBeGreaterThan(300);
});

test('a route from both ends is exact and passes no cell twice, among links that cost nothing', () => {
  const searches = vi.spyOn(bidirectional, 'searchFromBothEnds').mockClear();
  forRandomCases(200, (random) => {
    const [width, height] = [30, 4];
    const costs = Array.from({ length: width * height }, () => random.pick([1, 1, 1, 2]));
    const map = { width, height, costs: costs.with(0, 0.001), diagonals: random.next() < 0.5 };
    const grid = new Grid(map);
    const edges = edgesAndExitsOf(map);
    for (let left = 25; left > 0; left--) {
      const from = random.below(grid.size - width - 1);
      const to = from + random.pick([width, width + 1]);
      grid.setLink(from, to, 0);
      edges.push([from, to, 0], [to, from, 0]);
    }
    const finder = new Pathfinder(grid);
    finder.prepare();
    const start = random.below(grid.size);
    bellmanFord(grid.size, edges, start).forEach((least, goal) => {
      const { nodes, cost } = finder.find(start, goal);
      expect(sameCost(cost, least) && sameCost(walk(edges, nodes), least)).toBe(true);
      expect(new Set(nodes).size).toBe(nodes.length);
    });
  });
  expect(searches.mock.calls.length).toBeGreaterThan(10_000);
});

test('a long prepared route is the same whatever was asked before it', () => {
  const grid = new Grid({ width: 410, height: 3, diagonals: false });
  grid.setCost(409, 2);
  const finder = new Pathfinder(grid);
  finder.prepare();
  const first = finder.find(0, 1229);
  for (let cell = 0; cell < grid.size; cell++) {
    finder.find(cell, cell);
    expect(finder.find(0, 1229)).toEqual(first);
  }
});

test('allowing a partial route does not change the route to a goal within reach', () => {
  const finder = new Pathfinder(new Grid({ width: 3, height: 3 }));
  for (let start = 0; start < 9; start++) {
    const options = { turnPenalty: 1, blocked: [6] };
    expect(finder.find(start, 2, { ...options, partial: true })).toEqual(
      finder.find(start, 2, options),
    );
  }
});

test('finders of small maps do not disturb one another, in turns or one inside the other', () => {
  forRandomCases(60, (random) => {
    const [outer, inner] = [0, 1].map(() => {
      const { map, grid } = randomWorld(random, 10);
      const [start, goal] = [openCell(random, map), openCell(random, map)];
      const best = bellmanFord(grid.size, edgesAndExitsOf(map), start)[goal];
      return { finder: new Pathfinder(grid), start, goal, best };
    });
    const field = outer.finder.field(outer.start);
    const filter = () => sameCost(inner.finder.find(inner.start, inner.goal).cost, inner.best);
    expect(filter()).toBe(true);
    const { cost } = outer.finder.find(outer.start, outer.goal, { filter });
    expect(sameCost(cost, outer.best)).toBe(true);
    expect(sameCost(field.costTo(outer.goal), outer.best)).toBe(true);
  });
});

test('a long prepared route fits a budget of its own cost, either way along', () => {
  const costs = Array.from({ length: 30_000 }, (_, i) => (i === 1 || i === 29_998 ? 1e6 : 0.3));
  const finder = new Pathfinder(new Grid({ width: costs.length, height: 1, costs }));
  finder.prepare();
  for (const [from, to] of [
    [0, 29_990],
    [29_999, 9],
    [29_990, 0],
    [9, 29_999],
  ]) {
    const { cost } = finder.find(from, to);
    expect(finder.find(from, to, { budget: cost })).toMatchObject({ status: 'found' });
  }
});

test.each(['breadth-first', 'depth-first', 'dijkstra', 'auto'] as const)(
  'costs that add up to Infinity end a search by %s, and spoil no other',
  (algorithm) => {
    const costs = Array(10_000).fill(Number.MAX_VALUE);
    const dear = new Pathfinder(new Grid({ width: 100, height: 100, costs }));
    expect(dear.find(0, 9999, { algorithm }).status).toBe('unreachable');
    const plain = new Pathfinder(new Grid({ width: 100, height: 100 }));
    expect(plain.find(5050, 5051).nodes).toEqual([5050, 5051]);
  },
);

test('any number of finders can search, each inside a filter of the one before', () => {
  const costAt = (depth: number): number => {
    const filter = () => depth === 0 || costAt(depth - 1) === 1;
    return new Pathfinder(new Grid({ width: 2, height: 1 })).find(0, 1, { filter }).cost;
  };
  expect(costAt(9)).toBe(1);
});

test('through edits, jump points match Dijkstra on uniform ground, however far the runs', () => {
  forRandomCases(150, (random) => {
    const [mostAcross, mostDown] = random.pick([
      [130, 70],
      [130, 70],
      [600, 9],
      [9, 600],
    ]);
    const [width, height] = [1 + random.below(mostAcross), 1 + random.below(mostDown)];
    const walls = random.pick([0, 0.002, 0.03, 0.15, 0.35]);
    const costs = Array.from({ length: width * height }, () =>
      random.next() < walls ? Infinity : 3,
    );
    const grid = new Grid({ width, height, costs });
    const finder = new Pathfinder(grid);
    if (random.next() < 0.3) finder.prepare();
    for (let round = 0; round < 12; round++) {
      const start = random.below(grid.size);
      // A goal just behind a long wall takes runs past their limit.
      const goal = round % 2 ? random.below(grid.size) : (start + 2 * width) % grid.size;
      for (let x = round === 6 ? 1 : width; x < width; x++) {
        grid.setCost((start + width - (start % width) + x) % grid.size, Infinity);
      }
      const { nodes, cost } = finder.find(start, goal, { algorithm: 'jump-points' });
      expect(
        sameCost(cost, new Pathfinder(grid).find(start, goal, { algorithm: 'dijkstra' }).cost),
      ).toBe(true);
      const price = nodes.slice(1).reduce((sum, to, i) => {
        const [dx, dy] = moveOf({ width, height, diagonals: true } as Sketch, nodes[i], to)!;
        const corners = (dx && dy ? [to, to - dx, nodes[i] + dx] : [to]).map((cell) =>
          grid.costAt(cell),
        );
        return sum + Math.hypot(dx, dy) * Math.max(...corners);
      }, 0);
      expect(sameCost(price, cost < Infinity ? cost : 0)).toBe(true);
      grid.setCost(random.below(grid.size), random.pick([3, Infinity]));
    }
  });
});

test('the graph of corners is exact on any uniform grid, and is set aside by any edit', () => {
  forRandomCases(800, (random) => {
    const isDrawn = random.next() < 0.5;
    const mix = [...Array<number>(random.pick([1, 2, 4, 12, 60])).fill(2.5), Infinity];
    const map = isDrawn ? landscape(random, 24, [Infinity]) : randomSketch(random, 20, mix);
    map.diagonals = random.next() < 0.5;
    if (!isDrawn && random.next() < 0.2) {
      map.decks = 2;
      map.costs.push(...map.costs.toReversed());
    }
    const grid = new Grid(map);
    const finder = new Pathfinder(grid);
    finder.prepare();
    for (let round = 0; round < 3; round++) {
      const edges = edgesAndExitsOf(map);
      const start = random.below(grid.size);
      const best = bellmanFord(grid.size, edges, start);
      for (let left = 12; left > 0; left--) {
        const goal = random.below(grid.size);
        const { nodes, cost } = finder.find(start, goal);
        expect(sameCost(cost, best[goal])).toBe(true);
        if (cost === Infinity) continue;
        expect([nodes[0], nodes.at(-1), sameCost(walk(edges, nodes), cost)]).toEqual([
          start,
          goal,
          true,
        ]);
      }
      const cell = random.below(grid.size);
      if (round === 1) grid.setCost(cell, (map.costs[cell] = random.pick([1, 2.5, Infinity])));
    }
  });
});

test('the graph of corners stays exact on a route longer than its landmarks can measure', () => {
  // Two-row lanes, joined at alternate ends, make one road of about 30,000 steps.
  const [width, height] = [300, 302];
  const costs = Array.from({ length: width * height }, (_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return y % 3 === 2 && x !== (y % 2 ? 0 : width - 1) ? Infinity : 1;
  });
  const finder = new Pathfinder(new Grid({ width, height, costs }));
  const starts = [0, 150 * width + 7, costs.length - 1];
  const fields = starts.map((start) => finder.field(start));
  expect(fields[0].costTo(starts[2])).toBeGreaterThan(25_000);
  finder.prepare();
  starts.forEach((start, i) => {
    for (const goal of [...starts, 90 * width + 200, 241 * width + 13])
      expect(sameCost(finder.find(start, goal).cost, fields[i].costTo(goal))).toBe(true);
  });
});

test.each([11_000, 11_020, 23_000])(
  'a prepared corridor %s cells long is crossed exactly',
  (width) => {
    for (const diagonals of [true, false]) {
      const grid = new Grid({ width, height: 2, diagonals });
      for (const x of [1, width - 2]) grid.setCost({ x, y: 0 }, Infinity);
      const finder = new Pathfinder(grid);
      finder.prepare();
      expect(finder.find(0, width - 1).cost).toBe(width + 1);
    }
  },
);

test.each([true, false])(
  'a prepared route whose cost overflows is unreachable; diagonals: %s',
  (diagonals) => {
    const finder = new Pathfinder(
      new Grid({ width: 5, height: 5, diagonals, costs: Array(25).fill(1e308) }),
    );
    finder.prepare();
    expect([1, 24].map((goal) => finder.find(0, goal).status)).toEqual(['found', 'unreachable']);
  },
);

test('a prepared diagonal costs √2 to the last digit', () => {
  const finder = new Pathfinder(new Grid({ width: 3, height: 3 }));
  finder.prepare();
  expect([4, 5, 8].map((goal) => finder.find(0, goal).cost)).toEqual([
    Math.SQRT2,
    1 + Math.SQRT2,
    2 * Math.SQRT2,
  ]);
});

test("a request's rules are exact, and leave no trace on the next request", () => {
  forRandomCases(200, (random) => {
    const world = randomWorld(random, 12, random.next() < 0.5);
    const { map, grid } = world;
    const finder = new Pathfinder(grid);
    finder.prepare();
    for (let round = 0; round < 4; round++, world.edit()) {
      const rules = round % 2 ? {} : randomRules(random, map);
      const ends = [random.below(grid.size), random.below(grid.size)] as const;
      const edges = ruledEdges(map, rules);
      const best = bellmanFord(grid.size, edges, ends[0]);
      for (const algorithm of ['dijkstra', 'astar', 'auto'] as const) {
        const route = finder.find(...ends, { ...rules, algorithm, partial: true });
        expectBest(map, best, [...ends], route, walk(edges, route.nodes));
      }
    }
  });
});

test('a turn penalty is exact', () => {
  forRandomCases(150, (random) => {
    const { map, grid } = randomWorld(random, 7, random.next() < 0.5);
    const rules = random.next() < 0.3 ? randomRules(random, map) : {};
    const turnPenalty = random.pick([0.01, 1, 20]);
    const ends = [openCell(random, map), openCell(random, map)] as const;
    const edges = ruledEdges(map, rules);
    const turn = (a: number, b: number, c: number) => {
      const [before, after] = [moveOf(map, a, b), moveOf(map, b, c)];
      return before && after && String(before) !== String(after) ? turnPenalty : 0;
    };

    // The oracle's nodes are the grid's edges, and one more node for the start.
    const pairs = edges.flatMap(([from, via, cost], i): Edge[] => [
      ...(from === ends[0] ? [[edges.length, i, cost] as Edge] : []),
      ...edges.flatMap(([next, to, onward], j): Edge[] =>
        next === via ? [[i, j, onward + turn(from, via, to)]] : [],
      ),
    ]);
    const byEdge = bellmanFord(edges.length + 1, pairs, edges.length);
    const best = map.costs.map((_, cell) => (cell === ends[0] ? 0 : Infinity));
    edges.forEach(([, to], i) => (best[to] = Math.min(best[to], byEdge[i])));

    const finder = new Pathfinder(grid);
    finder.prepare();
    for (const algorithm of ['dijkstra', 'auto'] as const) {
      const options = { ...rules, algorithm, turnPenalty, partial: true };
      for (const route of [finder.find(...ends, options), stepped(finder, ...ends, options)]) {
        const { nodes } = route;
        const turns = nodes
          .slice(2)
          .reduce((sum, to, i) => sum + turn(nodes[i], nodes[i + 1], to), 0);
        expectBest(map, best, [...ends], route, walk(edges, nodes) + turns);
      }
    }
  });
});

test('breadth-first takes the fewest steps, and depth-first some route; both price it truly', () => {
  forRandomCases(200, (random) => {
    const { map, grid } = randomWorld(random, 10, random.next() < 0.5);
    const [start, goal] = [openCell(random, map), openCell(random, map)];
    const edges = edgesAndExitsOf(map);
    const fewest = bellmanFord(
      grid.size,
      edges.map(([from, to]) => [from, to, 1]),
      start,
    )[goal];
    const finder = new Pathfinder(grid);
    const broad = finder.find(start, goal, { algorithm: 'breadth-first' });
    const deep = finder.find(start, goal, { algorithm: 'depth-first' });
    expect(broad.nodes.length).toBe(fewest < Infinity ? fewest + 1 : 0);
    expect(deep.status).toBe(broad.status);
    if (fewest === Infinity) return;
    for (const { nodes, cost } of [broad, deep]) {
      expect([nodes[0], nodes.at(-1), sameCost(walk(edges, nodes), cost)]).toEqual([
        start,
        goal,
        true,
      ]);
    }
  });
});

test('pruning loses no cell on patches of even ground, through edits and in both directions', () => {
  forRandomCases(150, (random) => {
    const map = randomSketch(random, 24, [1]);
    const grid = new Grid(map);
    const finder = new Pathfinder(grid);
    for (let round = 0; round < 6; round++) {
      const [corner, side] = [random.below(grid.size), 1 + random.below(7)];
      const cost = random.pick([0.5, 0.9, 3, Infinity, Infinity]);
      for (let i = 0; i < side * side; i++) {
        const cell = (corner + (i % side) + Math.floor(i / side) * map.width) % grid.size;
        grid.setCost(cell, (map.costs[cell] = cost));
      }
      const edges = edgesAndExitsOf(map);
      const [here, there] = [openCell(random, map), openCell(random, map)];
      const outward = bellmanFord(grid.size, edges, here);
      const inward = bellmanFord(
        grid.size,
        edges.map(([from, to, cost]) => [to, from, cost]),
        here,
      );
      const [field, flow] = [finder.field(here), finder.fieldTo(here)];
      const wrong = outward.filter(
        (best, cell) =>
          !sameCost(field.costTo(cell), best) || !sameCost(flow.costFrom(cell), inward[cell]),
      );
      expect(wrong).toEqual([]);
      if (round % 3 === 2) finder.prepare();
      expect(sameCost(finder.find(here, there, { algorithm: 'auto' }).cost, outward[there])).toBe(
        true,
      );
    }
  });
});

test.each([1e-200, 1e-9, 1e7, 1e12, 1e17, 1e200])(
  'every method stays exact beside a wall of %s',
  (odd) => {
    forRandomCases(30, (random) => {
      const map = randomSketch(random, 20, [1, 1, 1, 1, 1, 1, 1, 1, 1, Infinity]);
      for (let cell = 3; cell < map.costs.length; cell += map.width) map.costs[cell] = odd;
      const finder = new Pathfinder(new Grid(map));
      finder.prepare();
      const start = openCell(random, map);
      const best = bellmanFord(map.costs.length, edgesAndExitsOf(map), start);
      for (const algorithm of ['dijkstra', 'astar', 'landmarks'] as const) {
        const wrong = best.filter(
          (cost, goal) =>
            goal % 7 === 0 && !sameCost(finder.find(start, goal, { algorithm }).cost, cost),
        );
        expect(wrong).toEqual([]);
      }
    });
  },
);

test('a partial route is the cheapest, even toward a goal that landmarks put vastly far off', () => {
  const costs = Array.from('.B..B....BBBB..B..', (symbol) => (symbol === 'B' ? 1e17 : 1));
  const grid = new Grid({ width: 6, height: 3, costs });
  const finder = new Pathfinder(grid);
  finder.prepare();
  for (const cell of [3, 9, 15]) grid.setCost(cell, Infinity);
  const options = { algorithm: 'auto', partial: true } as const;
  for (const route of [finder.find(0, 4, options), stepped(finder, 0, 4, options)]) {
    expect(route.nodes).toEqual([0, 7, 2]);
  }
});

test('a partial route does not depend on what earlier failures have taught', () => {
  forRandomCases(200, (random) => {
    const grid = new Grid({ width: 20, height: 20 });
    const goal = grid.id(19, random.below(20));
    for (let y = 0; y < 20; y++) grid.setCost(grid.id(16, y), Infinity);
    for (const cell of [goal, random.below(400), random.below(400)]) grid.setCost(cell, Infinity);
    const finder = new Pathfinder(grid);
    const query = [
      grid.id(random.below(16), random.below(20)),
      goal,
      { algorithm: 'auto', partial: true },
    ] as const;
    expect(finder.find(...query)).toEqual(finder.find(...query));
  });
});
