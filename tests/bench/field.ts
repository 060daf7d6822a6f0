import { Grid, Pathfinder, type Field } from 'lost-astronaut/pathfinding';
import { stepCost } from '../conformance/movement-rules.ts';
import { printTable, printText } from '../conformance/markdown.ts';
import type { Query } from '../conformance/scenarios.ts';
import { mean } from '../conformance/statistics.ts';
import type { Sketch } from '../support/maps.ts';
import { load, offsetsOf, sampled, SIX_MAPS, UNIFORM_4, UNIFORM_8, WEIGHTED_8 } from './maps.ts';
import type { Settings } from './maps.ts';
import { atMost, TARGET_COLUMNS, targetRow } from './targets.ts';
import { checkCost, meanAndP99, timeInTurns, type Job } from './timing.ts';

const STARTS = 5;

export function benchField({ folder }: Settings) {
  printText(`Mean ms (p99), warm and in turns, from ${STARTS} starts a map. The bare flood counts steps over the
    same neighbours, from a ready-made mask of legal moves, in typed arrays that it reuses. It
    keeps no parents. \`prepare()\` is timed on a new finder each time.`);
  const times = [];
  const ratios = [];
  for (const variant of [WEIGHTED_8, UNIFORM_8, UNIFORM_4]) {
    const results = SIX_MAPS.map((name) => {
      const { map, scenarios } = load(folder, name, variant);
      const queries = sampled(map, scenarios, STARTS);
      const jobs = [floodJob(map), fieldJob(map), prepareJob(map)];
      const [floods, fields, prepares] = timeInTurns(queries, jobs);
      return { 'bare flood': floods, field: fields, '`prepare()`': prepares };
    });
    for (const work of ['bare flood', 'field', '`prepare()`'] as const) {
      times.push([
        `${variant.name}: ${work}`,
        ...results.map((result) => meanAndP99(result[work])),
      ]);
    }
    const inFloods = results.map((result) => mean(result.field) / mean(result['bare flood']));
    const inFields = results.map((result) => mean(result['`prepare()`']) / mean(result.field));
    ratios.push(
      targetRow(`${variant.name}: a field, in bare floods`, inFloods, atMost(7)),
      targetRow(`${variant.name}: \`prepare()\`, in fields`, inFields, atMost(40)),
    );
  }
  printTable(['Work', ...SIX_MAPS], times);
  printTable(['Ratio', ...SIX_MAPS, ...TARGET_COLUMNS], ratios);
}

function fieldJob(map: Sketch): Job<Query, Field> {
  const finder = new Pathfinder(new Grid(map));
  return {
    run: ({ start }) => finder.field(start),
    check: (field, { goal, length }) => checkCost(field.costTo(goal), length),
  };
}

function prepareJob(map: Sketch): Job<Query> {
  const grid = new Grid(map);
  let finder: Pathfinder;
  return {
    before: () => (finder = new Pathfinder(grid)),
    run: () => finder.prepare(),
    check(_, { start, goal, length }) {
      checkCost(finder.find(start, goal, { algorithm: 'auto' }).cost, length);
    },
  };
}

function floodJob(map: Sketch): Job<Query> {
  const offsets = Int32Array.from(offsetsOf(map));
  const moves = Uint8Array.from(map.costs, (_, cell) =>
    offsets.reduce(
      (set, by, i) => set | (Number(stepCost(map, cell, cell + by) < Infinity) << i),
      0,
    ),
  );
  const steps = new Int32Array(moves.length);
  const queue = new Int32Array(moves.length);
  return {
    run: ({ start }) => flood(start, moves, offsets, steps, queue),
    check(_, { goal, source }) {
      if (steps[goal] < 0) throw new Error(`${source}: the flood did not reach the goal`);
    },
  };
}

function flood(
  start: number,
  moves: Uint8Array,
  offsets: Int32Array,
  steps: Int32Array,
  queue: Int32Array,
) {
  steps.fill(-1);
  steps[start] = 0;
  queue[0] = start;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    for (let left = moves[cell]; left !== 0; left &= left - 1) {
      const next = cell + offsets[31 - Math.clz32(left & -left)];
      if (steps[next] >= 0) continue;
      steps[next] = steps[cell] + 1;
      queue[tail++] = next;
    }
  }
}
