import { expect, test, vi } from 'vitest';
import { Grid, LiveField } from '../../../src/pathfinding/index.ts';
import { forRandomCases, randomWorld, type Sketch } from '../../support/maps.ts';
import { bellmanFord, edgesAndExitsOf, sameCost, walk, type Edge } from '../../support/oracle.ts';

function costsToGoals(map: Sketch, goals: number[]) {
  const source = map.costs.length;
  const edges = edgesAndExitsOf(map).map(([from, to, cost]): Edge => [to, from, cost]);
  edges.push(...goals.map((goal): Edge => [source, goal, 0]));
  return bellmanFord(source + 1, edges, source).slice(0, source);
}

test('through any edits, its costs, routes and verdicts are those of a fresh oracle', () => {
  const verdicts = new Set<boolean>();
  forRandomCases(250, (random) => {
    const world = randomWorld(random, 11, random.next() < 0.6);
    const { map, grid } = world;
    const cells = (most: number) =>
      Array.from({ length: 1 + random.below(most) }, () => random.below(grid.size));
    const goals = cells(3);
    const field = new LiveField(
      grid,
      goals.map((goal) => grid.position(goal)),
    );
    for (let round = 0; round < 10; round++) {
      for (let left = random.pick([1, 1, 2, 9]); left > 0; left--) world.edit();
      const best = costsToGoals(map, goals);
      const starts = cells(3);
      const wall = random.pick([...cells(1), ...field.routeFrom(starts[0]).nodes]);
      const walled = costsToGoals({ ...map, costs: map.costs.with(wall, Infinity) }, goals);
      const { revision } = grid.editLog;
      const verdict = field.wouldSeal(wall, starts);
      expect(verdict).toBe(starts.some((start) => walled[start] === Infinity));
      expect(grid.editLog.revision).toBe(revision);
      if (starts.every((start) => best[start] < Infinity)) verdicts.add(verdict);

      expect(best.filter((cost, cell) => !sameCost(field.costFrom(cell), cost))).toEqual([]);
      const { nodes, cost } = field.routeFrom(starts[0]);
      expect(field.next(starts[0])).toBe(nodes[1]);
      if (cost === Infinity) continue;
      expect(goals).toContain(nodes.at(-1));
      expect(sameCost(walk(edgesAndExitsOf(map), nodes), cost)).toBe(true);
    }
  });
  expect(verdicts.size).toBe(2);
});

test('it catches up with more edits than the log holds', () => {
  const grid = new Grid({ width: 100, height: 100, diagonals: false });
  const field = new LiveField(grid, 0);
  for (let cell = 0; cell < grid.size; cell++) grid.setCost(cell, 2);
  expect(field.costFrom({ x: 99, y: 99 })).toBe(396);
});

test('a tower on open ground is repaired without visiting the cells that have another way', () => {
  const grid = new Grid({ width: 100, height: 100, diagonals: false });
  const field = new LiveField(grid, 0);
  grid.setCost({ x: 10, y: 10 }, Infinity);
  const visits = vi.spyOn(grid, 'stepsFrom');
  expect(field.costFrom({ x: 99, y: 99 })).toBe(198);
  // A whole rebuild would make no such call.
  expect(visits).toHaveBeenCalled();
  expect(visits.mock.calls.length).toBeLessThan(30);
});
