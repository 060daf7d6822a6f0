// Times single routes against the fastest peer that finds the best ones.
import {
  Grid,
  Pathfinder,
  type FindOptions,
  type Point,
  type Route,
} from 'lost-astronaut/pathfinding';
import { verifiedCost, walkCost } from '../conformance/legal.ts';
import { printTable, printText } from '../conformance/markdown.ts';
import type { Query } from '../conformance/scenarios.ts';
import { mean, sum } from '../conformance/statistics.ts';
import type { Sketch } from '../support/maps.ts';
import { sameCost } from '../support/oracle.ts';
import { load, sampled, SIX_MAPS, type Ground, type Settings } from './maps.ts';
import type { Peer } from './peers.ts';
import { atLeast, targetRow, TARGET_COLUMNS } from './targets.ts';
import { checkCost, meanAndP99, timeInTurns, type Job } from './timing.ts';

interface Entry {
  algorithm: FindOptions['algorithm'];
  prepared?: boolean;
  /** How many times faster than the peer it should be. */
  target?: number;
}

interface Heat {
  peer: number[];
  ours: number[][];
}

class NotOptimal extends Error {}

export const race = (ground: Ground, entries: Entry[], peers: Peer[]) => ({
  title: ground.name,
  run: (settings: Settings) => runRace(settings, ground, entries, peers),
});

function runRace(settings: Settings, ground: Ground, entries: Entry[], peers: Peer[]) {
  printText(`Mean ms a query (p99), warm, over ${settings.queries} scenarios a map spread evenly by
    length; set-up is not counted. Each peer has a heat of its own, in which it takes turns with our
    methods; our figures are from the heat in which we lead by least. Every answer is walked step by
    step and must cost what Dijkstra's does. A peer is left out of a map at its first illegal or
    dearer route ("not optimal").`);
  const results = SIX_MAPS.map((name) => {
    const { map, scenarios } = load(settings.folder, name, ground);
    const queries = sampled(map, scenarios, settings.queries);
    const jobs = entries.map((entry) => entryJob(entry, map));
    const heats = peers.map((peer) => runHeat(queries, peerJob(peer, map), jobs));
    const [closest] = heats.filter((heat) => heat !== undefined).sort((a, b) => lead(a) - lead(b));
    if (!closest) throw new Error(`No peer confirms the costs on ${name}`);
    const theirs = heats.map((heat) => (heat ? meanAndP99(heat.peer) : 'not optimal'));
    return { ours: closest.ours, theirs, best: mean(closest.peer) };
  });

  const labels = entries.map((e) => `\`'${e.algorithm}'\`${e.prepared ? ' prepared' : ''}`);
  printTable(
    ['Method', ...SIX_MAPS],
    [
      ...labels.map((label, i) => [label, ...results.map(({ ours }) => meanAndP99(ours[i]))]),
      ...peers.map(({ name }, i) => [name, ...results.map(({ theirs }) => theirs[i])]),
    ],
  );
  printTable(
    ['Speed-up over the fastest optimal peer', ...SIX_MAPS, ...TARGET_COLUMNS],
    entries.map(({ target }, i) => {
      const speedUps = results.map(({ ours, best }) => best / mean(ours[i]));
      return targetRow(labels[i], speedUps, target === undefined ? undefined : atLeast(target));
    }),
  );
}

function runHeat(queries: Query[], rival: Job<Query>, jobs: Job<Query>[]): Heat | undefined {
  try {
    const [peer, ...ours] = timeInTurns(queries, [rival, ...jobs]);
    return { peer, ours };
  } catch (error) {
    if (error instanceof NotOptimal) return undefined;
    throw error;
  }
}

const lead = ({ peer, ours }: Heat) => mean(peer) / sum(ours.map(mean));

function entryJob({ algorithm, prepared }: Entry, map: Sketch): Job<Query, Route> {
  const finder = new Pathfinder(new Grid(map));
  if (prepared) finder.prepare();
  return {
    run: ({ start, goal }) => finder.find(start, goal, { algorithm }),
    check: (route, query) => checkCost(verifiedCost(map, query, route), query.length),
  };
}

function peerJob(peer: Peer, map: Sketch): Job<Query, () => Point[]> {
  return {
    ...peer.setUp(map),
    check(points, query) {
      const cells = points().map(({ x, y }) => y * map.width + x);
      const cost = walkCost(map, query, cells);
      if (sameCost(cost, query.length)) return;
      if (cost > query.length) throw new NotOptimal();
      throw new Error(`${query.source}: ${peer.name} found ${cost}, but Dijkstra ${query.length}`);
    },
  };
}
