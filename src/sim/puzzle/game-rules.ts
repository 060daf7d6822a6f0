import { formOf, type Fixture, type Form } from '../../station/fixture.ts';
import { PowerCache } from '../../station/power-cache.ts';
import type { Station } from '../../station/station.ts';
import { BackwardSearch } from './backward-search.ts';
import { CrewWalk } from './crew-walk.ts';
import { AIR_PER_DOSE, Hazards } from './hazards.ts';
import { isLost, type CrewState, type State, type Waypoint } from './state.ts';
import { TickSpace, toTicks } from '../../station/ticks.ts';
import { TimedSpace, type TripCost } from './timed-space.ts';
import { WORK, WorkMeter } from './work-budget.ts';

export const WAIT_TICKS = 20;

/** About the memory that a TimedSpace and a CrewWalk take, besides their grid. */
const BYTES = { timedCell: 600, walk: 30_000, walkCell: 17 } as const;

/** A list of waypoints for each of the crew, to be added to as they walk. */
export type Trails = readonly Waypoint[][];

/**
 * The rules of a level: how one state leads to the next. They cache searches of the station, so make a
 * new GameRules after the station is edited.
 */
export class GameRules {
  readonly hazards: Hazards;
  /** What settling one node of a search counts for on this map. */
  readonly workPerNode: number;
  private readonly spaces: PowerCache<TimedSpace>;
  private readonly walks: PowerCache<CrewWalk>;

  /** `work` counts what is done under these rules, so that the solver can put a limit on it. */
  constructor(
    readonly station: Station,
    readonly work = new WorkMeter(),
  ) {
    const hazards = (this.hazards = new Hazards(station));
    const untimed = hazards.cells.size > 0 ? WORK.nodeAmongHazards : WORK.node;
    this.workPerNode = hazards.period > 1 ? WORK.timedNode : untimed;
    const cells = station.terrain.length;
    const timedCells = hazards.period > 1 ? cells : 0;
    this.spaces = new PowerCache(station.gridBytes + BYTES.timedCell * timedCells, (power) => {
      work.spend(WORK.timedCell * timedCells);
      return new TimedSpace(this.groundFor(power), hazards);
    });
    this.walks = new PowerCache(
      station.gridBytes + BYTES.walk + BYTES.walkCell * cells,
      (power) => {
        const search = new BackwardSearch(this.groundFor(power), work, this.workPerNode);
        return new CrewWalk(station, search, hazards, work);
      },
    );
  }

  get opening(): State {
    const { fixtures, level, start, stock } = this.station;
    const crew = fixtures
      .filter(({ kind }) => kind === 'sleeper')
      .map(({ cell }): CrewState => ({ status: 'asleep', cell, tick: 0 }));
    const air = toTicks(level.air ?? Infinity);
    return { cell: start, tick: 0, air, used: 0, carrying: false, stock, crew, launched: false };
  }

  powerOf({ stock }: State): number {
    return stock & this.station.wiring.sockets;
  }

  /** The station's steps under one setting of the power, each priced in whole ticks. */
  groundFor(power: number): TickSpace {
    const { station } = this;
    const isNew = !station.hasGridFor(power);
    const grid = station.gridFor(power);
    const fansAndShafts = grid.barred.size + station.shafts.length;
    if (isNew)
      this.work.spend(WORK.search + WORK.gridCell * grid.size + WORK.gridFitting * fansAndShafts);
    return new TickSpace(grid, this.hazards.cells);
  }

  /** Where the astronaut's routes are searched. */
  spaceFor(power: number): TimedSpace {
    return this.spaces.get(power);
  }

  walkFor(power: number): CrewWalk {
    return this.walks.get(power);
  }

  /** What it costs to stand still. */
  waitFare({ cell, tick }: Waypoint, ticks: number): TripCost {
    return { ticks, air: ticks + AIR_PER_DOSE * this.hazards.dose(cell, cell, tick, ticks) };
  }

  /** The astronaut gets to `cell` at a cost, and meanwhile the crew walk. */
  travel(from: State, cell: number, { air, ticks }: TripCost, trails?: Trails): State {
    const tick = from.tick + ticks;
    const crew = this.crewAt(from, tick, trails);
    const { carrying, stock, launched } = from;
    return {
      cell,
      tick,
      air: from.air - air,
      used: from.used + air,
      carrying,
      stock,
      crew,
      launched,
    };
  }

  /** The fixture under the astronaut acts, if there is one and it can. */
  arrive(state: State, trails?: Trails): State {
    const fixture = this.station.fixtureOn(state.cell);
    const form = fixture && !isLost(state) && this.usableForm(fixture, state);
    if (!form) return state;
    const { cell, tick, air } = state;
    const stock = state.stock ^ fixture.bit;
    switch (form.effect) {
      case 'board':
        return this.board(state, trails);
      case 'add air':
        return { ...state, stock, air: air + toTicks(this.station.level.canisterAir) };
      case 'take':
        return { ...state, stock, carrying: true };
      case 'put':
        return { ...state, stock, carrying: false };
      case 'wake': {
        const crew = state.crew.map((member): CrewState => {
          const isHere = member.status === 'asleep' && member.cell === cell;
          return isHere ? { status: 'awake', cell, tick } : member;
        });
        return { ...state, stock, crew };
      }
    }
  }

  /** A fixture's present form, if arriving on it would do something. */
  usableForm(fixture: Fixture, { carrying, stock }: State): Form | undefined {
    const form = formOf(fixture, stock);
    return form?.effect === (carrying ? 'take' : 'put') ? undefined : form;
  }

  actionOn(fixture: Fixture, state: State): Form['action'] | undefined {
    return this.usableForm(fixture, state)?.action;
  }

  /** Where the crew are at `tick` if the power stays as it is. With Infinity, how each will end. */
  crewAt(state: State, tick: number, trails?: Trails): readonly CrewState[] {
    if (!state.crew.some(({ status }) => status === 'awake')) return state.crew;
    const walk = this.walkFor(this.powerOf(state));
    return state.crew.map((member, i) => walk.advance(member, tick, trails?.[i]));
  }

  /** The pod waits for crew who are on their way. It will not leave without the others. */
  private board(state: State, trails?: Trails): State {
    const fates = this.crewAt(state, Infinity);
    if (fates.some(({ status }) => status === 'asleep' || status === 'awake')) return state;
    const last = Math.max(state.tick, ...fates.map(({ tick }) => tick));
    const after = this.travel(state, state.cell, this.waitFare(state, last - state.tick), trails);
    return { ...after, launched: !isLost(after) };
  }
}
