// A saved run holds only its moves and the ticks on which they were cut short. It resumes on the same
// tile only while the game's searches choose the same route among equally cheap ones. These digests
// were recorded from the first release. If one fails, undo the change; do not update the digest.
import { assert, expect, test } from 'vitest';
import { generateLevel } from '../../../src/sim/puzzle/generate-level.ts';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { solve } from '../../../src/sim/puzzle/solver/solver.ts';
import { fnv } from '../../../src/station/fnv-hash.ts';
import type { Level } from '../../../src/station/level-format.ts';
import { Random } from '../../../src/station/random.ts';
import { signalOf } from '../../../src/station/signal-id.ts';
import { shippedLevel } from '../../support/levels.ts';

/** For each level: the astronaut's routes, the crew's trails, resumed runs, and the solver's plan. */
const DIGESTS = {
  thaw: '68a06afa 5580a47d dfa058c9 71cb99be',
  'long-way-round': '540c69ee da196c49 ed26684 8d3b9832',
  'short-of-breath': '2d43e622 8f4cfa23 7ad4d03f 84d468e9',
  'one-light': '6e139077 a7db5b2f d094fc60 bf965e1a',
  'borrowed-light': '5f21a829 9c8a4276 a1387c60 f03a0ee6',
  'trade-winds': 'caf66d6f 1ae8274b e2719d46 c8356282',
  crossfire: 'a9204837 5cad02f9 4f8fae8 c9191c3',
  'second-heartbeat': 'f11a6759 4ce96be0 3c10d761 66dc79cf',
  moth: 'd9825b92 55f50d6d f92198e 1e6d13f',
  upstairs: '38e33ef2 e6d68c01 c427cb55 1c20ee5f',
  metronome: '498d611a d03aa63d 680a8006 83ab6275',
  'after-you': '8e0d0004 ebe1c415 2ab039a 92b2bfaf',
  'my-own-hand': '9622edf4 7818dde4 cc36f9d1 b18b980c',
  dumbwaiter: '4d032533 2268d15b fad7e5bd 81374984',
  slipstream: '4f604288 2a986df8 27775e42 88b0a4c6',
  'night-shift': 'de8a7904 8f771aa8 9d57f9d1 c40daf60',
  'the-core': 'efdadd16 9ef1e656 dd170eec 6508e7ec',
  'last-one-out': 'e371166b aceb102f f2acfcd2 2de92ae7',
  'easy-ties': '67fb3ed1 19f77b9 f7d7ba26 8c1a0910',
  'easy-knots': 'f17cbedd 9c600b5a fec52c55 6d2c9f1d',
  'medium-ties': '885d666f 6e6fadf ae0ad057 6f1a5b04',
  'daily-2026-01-05': '8d1f9145 efcc8f0a d8b38a23 5b18f5cd',
};

type Waypoints = readonly { cell: number; tick: number }[];

const listed = (route: Waypoints) => route.map(({ cell, tick }) => [cell, tick]);

function standingCells({ station, rules }: Simulation) {
  return Array.from(station.terrain.keys()).filter(
    (cell) => station.costOf(station.tile(cell)) < Infinity && !rules.hazards.isTrack(cell),
  );
}

function routes(level: Level, random: Random) {
  const sim = new Simulation(level);
  const cells = standingCells(sim);
  return Array.from({ length: 30 }, () => {
    const from = { ...sim.opening, cell: random.pick(cells), tick: random.between(0, 99) };
    return listed(sim.planner.plan(from, random.pick(cells)).route);
  });
}

/** Someone awake walks to the pod from every cell, with the power as it starts and with all of it on. */
function crewTrails(level: Level) {
  const sim = new Simulation(level);
  return [sim.opening.stock, ~0].flatMap((stock) =>
    standingCells(sim).map((cell) => {
      const from = { ...sim.opening, stock, crew: [{ status: 'awake' as const, cell, tick: 0 }] };
      const trails = [[]];
      sim.rules.travel(from, from.cell, { air: 0, ticks: 600 }, trails);
      return listed(trails[0]);
    }),
  );
}

/** Every other move is stopped on the way, as when a player clicks again in mid-move. */
function resumedRuns(level: Level, random: Random) {
  const sim = new Simulation(level);
  const goals = [standingCells(sim), sim.station.fixtures.map(({ cell }) => cell)];
  return Array.from({ length: 6 }, () => {
    const turns = Array.from({ length: 6 }, (_, turn) => ({
      move: random.pick(random.pick(goals)),
      stop: turn % 2 === 0 ? 30 * turn + random.between(10, 60) : undefined,
    }));
    sim.legs.length = 0;
    for (const turn of turns) sim.replay([turn]);
    return sim.legs.map(({ to }) => [to.air, to.stock, listed([to, ...to.crew])]);
  });
}

function plan(level: Level) {
  const result = solve(new Simulation(level).rules);
  assert(result.outcome === 'won');
  return [result.states, result.moves];
}

test.each(Object.entries(DIGESTS))('%s breaks its ties as it always has', (id, digests) => {
  const signal = signalOf(id);
  const level = signal ? generateLevel(signal) : shippedLevel(id);
  const random = new Random(id);
  const found = [routes(level, random), crewTrails(level), resumedRuns(level, random), plan(level)];
  expect(found.map((each) => fnv(JSON.stringify(each)).toString(16)).join(' ')).toBe(digests);
});
