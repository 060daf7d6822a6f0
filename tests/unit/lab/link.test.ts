import { expect, test, vi } from 'vitest';
import { LevelConsoleHost } from '../../../src/app/puzzle/level-console-host.ts';
import { LevelRuns } from '../../../src/app/puzzle/level-runs.ts';
import { CostLayers } from '../../../src/navigation/engine/cost-layers.ts';
import { EditHistory } from '../../../src/tools/console/console-edit-history.ts';
import { runLabJob } from '../../../src/tools/lab/answers/lab-jobs.ts';
import { LabState } from '../../../src/tools/lab/lab-state.ts';
import { applyLabLink, captureLabLink } from '../../../src/tools/lab/lab-link.ts';
import { PAINTS, parseShared, TABS } from '../../../src/tools/lab/lab-setup.ts';
import type { Turn } from '../../../src/sim/puzzle/simulation.ts';
import { World } from '../../../src/sim/roam/world.ts';
import { isOver } from '../../../src/sim/puzzle/state.ts';
import { NO_EDIT, type Edit, type Tile } from '../../../src/station/map-edit.ts';
import type { Level } from '../../../src/station/level-format.ts';
import { generateRoamStation } from '../../../src/station/generate/roam/generate-station.ts';
import { RoamStation } from '../../../src/station/roam-station.ts';
import { GROUNDS } from '../../../src/station/terrain.ts';
import { levelOf, randomLevel, randomPuzzle } from '../../support/levels.ts';
import { forRandomCases, type Random } from '../../support/maps.ts';

const stage: any = { viewport: { visible: { left: 0, top: 0, right: 999, bottom: 999 } } };
const tile = (cell: number, painted: Tile) => ({
  ...NO_EDIT,
  tiles: new Map([[cell, painted]]),
});

/** The console's state over a host, with no page. */
function consoleOn(host: any) {
  const history = new EditHistory((edit) => host.edit(edit), host.editToOriginal?.());
  const labState = new LabState(host, history);
  const paint = { target: 0, marks: { costs: true, sets: true, raw: true } };
  return {
    host,
    history,
    labState,
    paint,
    share: (tab: (typeof TABS)[number]) => JSON.stringify(captureLabLink(labState, paint, tab)),
    open: (text: string) => applyLabLink(labState, paint, parseShared(text, host.grid.size)),
  };
}

type Console = ReturnType<typeof consoleOn>;

function inLevel(level: Level) {
  const stored: Record<string, readonly Turn[]> = {};
  const runs = new LevelRuns(level, {
    load: () => [],
    save: (slot, turns) => (stored[slot] = turns),
  });
  const sim = runs.open();
  const glide: any = { footprint: [], committedTick: Infinity, pose: { clock: Infinity } };
  const save = () => runs.save();
  const { signal } = new AbortController();
  const host = new LevelConsoleHost(
    stage,
    signal,
    { warn: vi.fn() } as any,
    sim,
    glide,
    {} as any,
    { edited: save, jumped: save },
  );
  const move = (cell: number | 'wait') => {
    sim.order(cell);
    save();
  };
  return { ...consoleOn(host), sim, stored, move };
}

/** One thing that a player might do in the console. */
function meddle(random: Random, { host, history, labState, paint }: Console, cell: number) {
  const { setup } = labState;
  const cost = (1 + random.below(90)) / 10;
  random.pick([
    () => history.commit(tile(cell, { terrain: random.pick(PAINTS) })),
    () => history.commit(tile(cell, { terrain: 'wall' })),
    () => history.commit(tile(cell, { terrain: 'plating', cost })),
    () => history.commit({ ...NO_EDIT, costs: new Map([[random.pick(GROUNDS), cost]]) }),
    () => random.pick([() => history.undo(), () => history.redo(), () => history.reset()])(),
    () => (paint.target = random.below(host.grid.size)),
    () => labState.choose(random.pick(['station', 'station', 'grid', 'weights', 'graph'] as const)),
    () =>
      (setup[random.pick(['start', 'goal', 'via'] as const)] = random.below(labState.map().size)),
    () =>
      (setup[random.pick(['diagonals', 'terrain', 'darkness', 'traffic', 'filter'] as const)] =
        random.next() < 0.5),
    () => (setup.turnPenalty = random.below(4) / 2),
  ])();
}

function seenIn({ labState, paint }: Console) {
  const query = labState.query();
  const { shutDoors, deadLifts, terrain } = labState.labMap();
  const barriers = { shutDoors: new Set(shutDoors), deadLifts, terrain, filtered: undefined };
  const answers = [...runLabJob({ type: 'why', query, via: labState.setup.via, barriers })];
  // As text, since comparing large typed arrays one by one is slow.
  return JSON.stringify({ query, answers, paint });
}

test('in a level or a sandbox, any state that can be shared opens to the same query and answer', () => {
  const met = { movedPower: 0, wallOnStart: 0, ended: 0 };
  forRandomCases(200, (random) => {
    const level = random.next() < 0.7 ? randomPuzzle(random, 60) : randomLevel(random);
    const [sender, reader] = [inLevel(level), inLevel(level)];
    for (const player of [sender, reader]) {
      const { station } = player.sim;
      const anywhere = () => random.below(station.terrain.length);
      const places = [anywhere(), ...station.fixtures.map(({ cell }) => cell)];
      for (let left = random.below(player === sender ? 24 : 6); left > 0; left--) {
        if (random.next() < 0.4) player.move(random.pick(['wait', ...places] as const));
        else meddle(random, player, random.pick([station.start, anywhere(), anywhere()]));
      }
    }
    if (reader.sim.state.launched) return;
    const saved = reader.stored.run;

    reader.open(sender.share(random.pick(TABS)));
    expect(seenIn(reader)).toBe(seenIn(sender));
    for (const { labState } of [sender, reader]) labState.choose('station');
    expect(seenIn(reader)).toBe(seenIn(sender));
    expect(reader.stored.run ?? []).toEqual(saved ?? []);

    const { state, station } = sender.sim;
    met.movedPower += Number(
      sender.sim.rules.powerOf(state) !== sender.sim.rules.powerOf(sender.sim.opening),
    );
    met.wallOnStart += Number(station.terrainOn(station.start) === 'wall');
    met.ended += Number(isOver(state));
    if (isOver(state)) return;
    const [sent, read] = [sender, reader].map(({ sim, paint }) => [
      sim.order(paint.target),
      sim.state,
    ]);
    expect(read).toEqual(sent);
  });
  expect(Math.min(...Object.values(met))).toBeGreaterThan(3);
});

test('in Free roam, the lab opens on the sender’s snapshot', () => {
  const plan = generateRoamStation('link', 64, () => {});
  const inRoam = (ticks: number) => {
    const world = new World(new RoamStation(plan), 'link', 12);
    const { station } = world;
    const restore = (edit: Edit) => world.apply({ type: 'edit', edit });
    const liveLayers = () => {
      const layers = new CostLayers(station.grid);
      layers.setRadiation(world.leaks.layerAt(world.tick));
      for (const drift of [0, 1, 2])
        layers.setTraffic(Int32Array.from(world.walkers, ({ cell }) => cell + drift * (ticks % 5)));
      return layers;
    };
    const edit = (made: Edit) => (world.obstaclesTo(made).length > 0 ? undefined : restore(made));
    world.apply({ type: 'bulkhead', cell: plan.bulkheads[ticks % plan.bulkheads.length][0] });
    for (let tick = 0; tick < ticks; tick++) world.advance();
    const firstTarget = () => plan.pods[0];
    return consoleOn({
      stage,
      station,
      grid: station.grid,
      liveLayers,
      firstTarget,
      edit,
      restore,
    });
  };
  forRandomCases(12, (random) => {
    const [sender, reader] = [0, 0].map(() => inRoam(1 + random.below(300)));
    for (let left = 12; left > 0; left--) meddle(random, sender, random.pick(plan.bulkheads)[0]);
    sender.labState.choose('station');
    reader.open(sender.share('Why'));
    expect(seenIn(reader)).toBe(seenIn(sender));
  });
});

test('the station’s query outlasts the worked examples, which keep their own rules', () => {
  const { labState } = inLevel(levelOf(['@....']));
  labState.choose('station');
  const own = { start: 1, goal: 3, via: 4, step: 2, turnPenalty: 3, filter: true, diagonals: true };
  Object.assign(labState.setup, own);
  labState.choose('grid');
  expect(labState.setup).toMatchObject({
    start: 11,
    via: undefined,
    turnPenalty: 0,
    diagonals: false,
  });
  expect(labState.stationSetup).toMatchObject(own);
  for (const map of ['graph', 'station', 'station'] as const) labState.choose(map);
  expect(labState.setup).toMatchObject(own);
});

test('sharing changes none of the sender’s rules', () => {
  const sender = inLevel(levelOf(['@....']));
  sender.labState.setup.diagonals = false;
  expect(JSON.parse(sender.share('Fly')).setup.diagonals).toBe(false);
});

test('paint from before the console was made is shared, and reset', () => {
  const { host, history } = inLevel(levelOf(['@....']));
  history.commit(tile(2, { terrain: 'wall' }));
  const later = consoleOn(host);
  expect(JSON.parse(later.share('Paint')).tiles).toEqual([[2, 'wall', null]]);
  later.history.reset();
  expect(host.grid.costAt(2)).toBe(1);
});

test('a version 1 link’s wall moves the reader aside, and one on the pod changes nothing', () => {
  const level = levelOf(['@...P']);
  const { tab, cells, setup, handling } = JSON.parse(inLevel(level).share('Paint'));
  const wallOn = (cell: number) =>
    JSON.stringify({
      version: 1,
      tab,
      cells,
      setup,
      handling,
      tiles: [[cell, 'wall', null]],
      costs: [],
    });
  const reader = inLevel(level);
  reader.move(1);
  expect(() => reader.open(wallOn(4))).toThrow('something that the station needs');
  expect([reader.sim.legs.length, reader.sim.isEdited]).toEqual([1, false]);
  reader.open(wallOn(1));
  expect([reader.sim.state.cell, reader.stored.run]).toEqual([0, [{ move: 1 }]]);
});
