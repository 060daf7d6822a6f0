// Times single routes against the fastest peer that finds the best ones.
import { Grid, Pathfinder, type FindOptions, type Point } from 'lost-astronaut/pathfinding';
import { verifiedCost, walkCost } from '../conformance/legal.ts';
import { printTable, printText } from '../conformance/markdown.ts';
import type { Query } from '../conformance/scenarios.ts';
import { mean } from '../conformance/statistics.ts';
import type { Sketch } from '../support/maps.ts';
import { sameCost } from '../support/oracle.ts';
import { load, sampled, SIX_MAPS, type Ground, type Settings } from './maps.ts';
import type { Peer } from './peers.ts';
import { atLeast, targetRow, TARGET_COLUMNS } from './targets.ts';
import { checkCost, meanAndP99, timeEach, TooSlow } from './timing.ts';

interface Entry {
  algorithm: FindOptions['algorithm'];
  prepared?: boolean;
  /** How many times faster than the peer it should be. */
  target?: number;
}

class NotOptimal extends Error {}

export const race = (ground: Ground, entries: Entry[], peers: Peer[]) => ({
  title: ground.name,
  run: (settings: Settings) => runRace(settings, ground, entries, peers),
});

function runRace(settings: Settings, ground: Ground, entries: Entry[], peers: Peer[]) {
  printText(`Mean ms a query (p99), warm, over ${settings.queries} scenarios a map spread evenly by
    length; set-up is not counted. Every answer is walked step by step and must cost what Dijkstra's
    does. A peer is left out of a map at its first illegal or dearer route ("not optimal"), or once
    it has taken longer than another peer took for all the scenarios ("slower").`);
  const results = SIX_MAPS.map((name) => {
    const { map, scenarios } = load(settings.folder, name, ground);
    const queries = sampled(map, scenarios, settings.queries);
    const ours = entries.map((entry) => timeEntry(entry, map, queries));
    let best = Infinity;
    const theirs = peers.map((peer) => {
      const outcome = timePeer(peer, map, queries, best);
      if (typeof outcome === 'string') return outcome;
      best = Math.min(best, mean(outcome));
      return meanAndP99(outcome);
    });
    if (best === Infinity) throw new Error(`No peer confirms the costs on ${name}`);
    return { ours, theirs, best };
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

function timeEntry({ algorithm, prepared }: Entry, map: Sketch, queries: Query[]) {
  const finder = new Pathfinder(new Grid(map));
  if (prepared) finder.prepare();
  return timeEach(queries, {
    run: ({ start, goal }) => finder.find(start, goal, { algorithm }),
    check: (route, query) => checkCost(verifiedCost(map, query, route), query.length),
  });
}

function timePeer(peer: Peer, map: Sketch, queries: Query[], meanLimit: number) {
  const check = (points: () => Point[], query: Query) => {
    const cells = points().map(({ x, y }) => y * map.width + x);
    const cost = walkCost(map, query, cells);
    if (sameCost(cost, query.length)) return;
    if (cost > query.length) throw new NotOptimal();
    throw new Error(`${query.source}: ${peer.name} found ${cost}, but Dijkstra ${query.length}`);
  };
  try {
    return timeEach(queries, { ...peer.setUp(map), check }, meanLimit);
  } catch (error) {
    if (error instanceof NotOptimal) return 'not optimal';
    if (error instanceof TooSlow) return 'slower';
    throw error;
  }
}
