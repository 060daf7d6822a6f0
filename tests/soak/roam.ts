// Runs Free roam in plain Node, and checks on every tick what must always hold.
import assert from 'node:assert/strict';
import { inspect } from 'node:util';
import { RouteDispatcher } from '../../src/app/roam/route-dispatcher.ts';
import { NavigationService } from '../../src/navigation/navigation-service.ts';
import { TICKS_PER_SECOND } from '../../src/sim/roam/clock.ts';
import { crewCapacity, type CrewMember } from '../../src/sim/roam/crew-behaviour.ts';
import { World, type RoamCommand } from '../../src/sim/roam/world.ts';
import { generateRoamStation } from '../../src/station/generate/roam/generate-station.ts';
import type { RoamStationData } from '../../src/station/roam-station-data.ts';
import { RoamStation } from '../../src/station/roam-station.ts';
import { inProcess } from '../support/navigation.ts';

/** Answers come a few ticks late, as they do from a worker. */
const TICKS_PER_FRAME = 5;

export class Roam {
  readonly world: World;
  readonly log: { tick: number; command: RoamCommand }[] = [];
  private readonly engine = inProcess();
  private readonly service: NavigationService;
  private readonly dispatcher: RouteDispatcher;

  constructor(plan: RoamStationData, seed: string, crew: number) {
    const station = new RoamStation(plan);
    this.world = new World(station, seed, crew);
    this.service = new NavigationService(() => station.navMap, this.engine.connect, assert.fail);
    this.dispatcher = new RouteDispatcher(this.world, this.service, (command) =>
      this.send(command),
    );
  }

  send(command: RoamCommand) {
    this.log.push({ tick: this.world.tick, command });
    this.world.apply(command);
  }

  async run(seconds: number, watch?: (world: World) => void) {
    for (let left = seconds * TICKS_PER_SECOND; left > 0; left -= TICKS_PER_FRAME) {
      for (let i = 0; i < TICKS_PER_FRAME; i++) {
        this.world.advance();
        checkBodies(this.world);
        watch?.(this.world);
      }
      this.dispatcher.flush();
      this.service.frame();
      await this.engine.drain();
    }
  }
}

function checkBodies({ walkers, station, drift, tick }: World) {
  const debris = new Set(drift.pieces.flatMap(({ cell, next }) => [cell, next]));
  const resting = new Set<number>();
  for (const { unit, cell, next, isAboard } of walkers) {
    if (isAboard) continue;
    const fail = (fault: string) =>
      assert.fail(`On tick ${tick}, unit ${unit} ${fault} on cell ${cell}`);
    if (station.grid.costAt(cell) + station.grid.costAt(next) === Infinity)
      fail('is inside a wall');
    if (debris.has(cell) || debris.has(next)) fail('touches debris');
    if (cell !== next) continue;
    if (resting.has(cell)) fail('rests with another');
    resting.add(cell);
  }
}

/** Lets a crowded station work for a while, sees the last jobs through, and then evacuates it. */
export async function soak(seed: string, size: number, seconds: number) {
  const plan = generateRoamStation(seed, size, () => {});
  const crew = Math.min(200, crewCapacity(new RoamStation(plan)));
  const roam = new Roam(plan, seed, crew);
  const { world } = roam;
  const { members, tally } = world.crewBehaviour;
  const until = async (isLate: (member: CrewMember) => boolean, failure: string) => {
    // Time enough to cross the station many times over.
    for (let left = 60 + 3 * size; members.some(isLate); left--) {
      if (left === 0) assert.fail(`${failure}: ${inspect(members.find(isLate))}`);
      await roam.run(1);
    }
  };

  await roam.run(seconds);
  const bell = world.tick;
  await until(
    ({ activity, began }) => activity === 'travelling' && began <= bell,
    'A job was never reached',
  );
  assert.equal(tally.jobsGivenUp, 0, 'A reachable job was given up');
  roam.send({ type: 'alarm', isOn: true });
  await until(({ activity }) => activity !== 'aboard', 'The evacuation never ended');
  const { began, ended = 0 } = world.alarm!;
  return {
    seed,
    size,
    decks: plan.decks,
    crew,
    jobsDone: tally.jobsDone,
    evacuationSeconds: (ended - began) / TICKS_PER_SECOND,
  };
}
