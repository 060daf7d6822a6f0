import type { Fixture } from '../../station/fixture.ts';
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

/** What arriving on a fixture does. */
export type Action = 'breathe' | 'pick up' | 'plug in' | 'unplug' | 'wake' | 'board';

/** A list of waypoints for each of the crew, to be added to as they walk. */
export type Trails = readonly Waypoint[][];

/** The game's rules, from one state to the next. Make new ones after the station is edited. */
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

  groundFor(power: number): TickSpace {
    const { station } = this;
    const isNew = !station.hasGridFor(power);
    const grid = station.gridFor(power);
    const fittings = grid.barred.size + station.shafts.length;
    if (isNew)
      this.work.spend(WORK.search + WORK.gridCell * grid.size + WORK.gridFitting * fittings);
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

  /** The astronaut gets to `cell` for a fare, and meanwhile the crew walk. */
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

  /** The fixture under the astronaut acts. */
  arrive(state: State, trails?: Trails): State {
    const fixture = this.station.fixtureOn(state.cell);
    const action = fixture && !isLost(state) && this.actionOn(fixture, state);
    if (!action) return state;
    const { cell, tick, air, carrying } = state;
    const stock = state.stock ^ fixture.bit;
    switch (action) {
      case 'board':
        return this.board(state, trails);
      case 'breathe':
        return { ...state, stock, air: air + toTicks(this.station.level.canisterAir) };
      case 'pick up':
      case 'plug in':
      case 'unplug':
        return { ...state, stock, carrying: !carrying };
      case 'wake': {
        const crew = state.crew.map((mate): CrewState => {
          const isHere = mate.status === 'asleep' && mate.cell === cell;
          return isHere ? { status: 'awake', cell, tick } : mate;
        });
        return { ...state, stock, crew };
      }
    }
  }

  actionOn({ kind, bit }: Fixture, { carrying, stock }: State): Action | undefined {
    const isFull = (stock & bit) !== 0;
    switch (kind) {
      case 'pod':
        return 'board';
      case 'canister':
        return isFull ? 'breathe' : undefined;
      case 'sleeper':
        return isFull ? 'wake' : undefined;
      case 'cell':
        return isFull && !carrying ? 'pick up' : undefined;
      case 'socket':
        if (isFull) return carrying ? undefined : 'unplug';
        return carrying ? 'plug in' : undefined;
    }
  }

  /** Where the crew are at `tick` if the power stays as it is. With Infinity, how each will end. */
  crewAt(state: State, tick: number, trails?: Trails): readonly CrewState[] {
    if (!state.crew.some(({ status }) => status === 'awake')) return state.crew;
    const walk = this.walkFor(this.powerOf(state));
    return state.crew.map((mate, i) => walk.advance(mate, tick, trails?.[i]));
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
