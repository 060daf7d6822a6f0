// Times single routes against the fastest other library (a "peer") that also finds optimal routes.
import {
  Grid,
  Pathfinder,
  type FindOptions,
  type Point,
  type Route,
} from 'lost-astronaut/pathfinding';
import { verifiedCost, walkCost } from '../conformance/movement-rules.ts';
import { figure, printTable, printText, verdict } from '../conformance/markdown.ts';
import type { Query } from '../conformance/scenarios.ts';
import { mean, sum } from '../conformance/statistics.ts';
import type { Sketch } from '../support/maps.ts';
import { sameCost } from '../support/oracle.ts';
import { load, sampled, SIX_MAPS, type MapVariant, type Settings } from './maps.ts';
import type { Peer } from './peers.ts';
import { atLeast, targetRow, TARGET_COLUMNS } from './targets.ts';
import { checkCost, meanAndP99, timeInTurns, type Job } from './timing.ts';

interface Entry {
  algorithm: FindOptions['algorithm'];
  prepared?: boolean;
  /** How many times faster than the peer it should be. */
  target?: number;
  /** A map that has a target of its own. */
  mapTarget?: { name: string; target: number };
}

/** The times, in ms, of one peer and of each of our methods, measured in turns. */
interface Round {
  peer: number[];
  ours: number[][];
}

class NotOptimal extends Error {}

export const peerComparison = (variant: MapVariant, entries: Entry[], peers: Peer[]) => ({
  title: variant.name,
  run: (settings: Settings) => compareWithPeers(settings, variant, entries, peers),
});

function compareWithPeers(
  settings: Settings,
  variant: MapVariant,
  entries: Entry[],
  peers: Peer[],
) {
  printText(`Mean ms a query (p99), warm, over ${settings.queries} scenarios a map spread evenly by
    length; set-up is not counted. Each peer has a round of its own, in which it takes turns with our
    methods; our figures are from the round in which we lead by least. Every answer is walked step by
    step and must cost what Dijkstra's does. A peer is left out of a map at its first illegal or
    dearer route ("not optimal").`);
  const results = SIX_MAPS.map((name) => {
    const { map, scenarios } = load(settings.folder, name, variant);
    const queries = sampled(map, scenarios, settings.queries);
    const jobs = entries.map((entry) => entryJob(entry, map));
    const rounds = peers.map((peer) => runRound(queries, peerJob(peer, map), jobs));
    const [closest] = rounds
      .filter((round) => round !== undefined)
      .sort((a, b) => lead(a) - lead(b));
    if (!closest) throw new Error(`No peer confirms the costs on ${name}`);
    const theirs = rounds.map((round) => (round ? meanAndP99(round.peer) : 'not optimal'));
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
  entries.forEach(({ mapTarget }, i) => {
    if (!mapTarget) return;
    const { name, target } = mapTarget;
    const { ours, best } = results[SIX_MAPS.indexOf(name)];
    const speedUp = best / mean(ours[i]);
    printText(
      `${labels[i]} on ${name} alone: ${figure(speedUp)}×, target ≥ ${target}×: ${verdict(speedUp >= target)}.`,
    );
  });
}

function runRound(queries: Query[], peerRun: Job<Query>, jobs: Job<Query>[]): Round | undefined {
  try {
    const [peer, ...ours] = timeInTurns(queries, [peerRun, ...jobs]);
    return { peer, ours };
  } catch (error) {
    if (error instanceof NotOptimal) return undefined;
    throw error;
  }
}

const lead = ({ peer, ours }: Round) => mean(peer) / sum(ours.map(mean));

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
