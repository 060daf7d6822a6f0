import { formOf, type Fixture, type Form } from '../../station/fixture.ts';
import { PowerCache } from '../../station/power-cache.ts';
import type { Station } from '../../station/station.ts';
import { FixedOrderField, SearchOrderField } from '../shared/route-fields.ts';
import { cleanAt, Walk } from '../shared/walk.ts';
import { AIR_PER_DOSE, Hazards } from '../shared/hazards.ts';
import { isLost, type State, type Walkers } from './state.ts';
import { type WalkerState } from '../shared/walk.ts';
import { type Waypoint } from '../shared/walk.ts';
import { TickSpace, toTicks } from '../../station/ticks.ts';
import { TimedSpace, type TripCost } from './timed-space.ts';
import { WORK, WorkMeter } from '../shared/work-budget.ts';

export const WAIT_TICKS = 20;

/** About the memory that a TimedSpace and a Walk take, besides their grid. */
const BYTES = { timedCell: 600, walk: 30_000, walkCell: 17 } as const;

/** A list of waypoints for each of `everyWalker`, to be added to as they walk. */
export type Trails = readonly Waypoint[][];

/**
 * The rules of a level: how one state leads to the next. They cache searches of the station, so make a
 * new GameRules after the station is edited.
 */
export class GameRules {
  readonly hazards: Hazards;
  /** What settling one node of a search counts for on this map. */
  readonly workPerNode: number;
  private readonly spaces: PowerCache<TimedSpace, string>;
  private readonly walks: PowerCache<Walk>;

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
    this.spaces = new PowerCache(station.gridBytes + BYTES.timedCell * timedCells, (key) => {
      const [power, ...clean] = key.split(' ').map(Number);
      work.spend(WORK.timedCell * timedCells);
      return new TimedSpace(this.groundFor(power), hazards, new Set(clean));
    });
    this.walks = new PowerCache(
      station.gridBytes + BYTES.walk + BYTES.walkCell * cells,
      (power) => {
        const { pod } = station;
        const ground = this.groundFor(power);
        const field =
          pod !== undefined && station.hasPlatesOrJanitor
            ? new FixedOrderField(ground, pod, work, this.workPerNode)
            : new SearchOrderField(ground, pod, work, this.workPerNode);
        return new Walk(station, field, hazards, work);
      },
    );
  }

  get opening(): State {
    const { fixtures, janitor, level, start, stock } = this.station;
    const crew = fixtures
      .filter(({ kind }) => kind === 'sleeper')
      .map(({ cell }): WalkerState => ({ status: 'asleep', cell, tick: 0 }));
    const air = toTicks(level.air ?? Infinity);
    return {
      cell: start,
      tick: 0,
      air,
      used: 0,
      carrying: undefined,
      stock,
      locked: 0,
      crew,
      janitor: janitor === undefined ? undefined : { status: 'awake', cell: janitor, tick: 0 },
      scrubs: [],
      launched: false,
    };
  }

  powerOf({ stock }: State): number {
    return stock & this.station.powerBits;
  }

  /** Names all that decides what the astronaut's steps cost: the power, and which leaks are clean. */
  pricesKey(state: State): string {
    const power = this.powerOf(state);
    if (state.scrubs.length === 0) return `${power}`;
    return [power, ...[...cleanAt(state.scrubs, state.tick)].sort((a, b) => a - b)].join(' ');
  }

  /** The station's steps under one setting of the power, each priced in whole ticks. */
  groundFor(power: number): TickSpace {
    const { station } = this;
    const isNew = !station.hasGridFor(power);
    const grid = station.gridFor(power);
    const fansAndShafts = grid.oneWayCells.size + station.shafts.length;
    if (isNew)
      this.work.spend(WORK.search + WORK.gridCell * grid.size + WORK.gridFitting * fansAndShafts);
    return new TickSpace(grid, this.hazards.cells);
  }

  /** Where the astronaut's routes are searched. */
  spaceFor(state: State): TimedSpace {
    return this.spaces.get(this.pricesKey(state));
  }

  walkFor(power: number): Walk {
    return this.walks.get(power);
  }

  /** What it costs to stand still on a cell from some tick on, in a move that began in `from`. */
  waitCost(from: State, ticks: number, { cell, tick }: Waypoint = from): TripCost {
    if (!this.hazards.cells.has(cell)) return { ticks, air: ticks };
    const cleanFrom = this.scrubsAhead(from).find((scrub) => scrub.cell === cell)?.tick ?? Infinity;
    const exposed = Math.max(0, Math.min(ticks, cleanFrom - tick));
    return { ticks, air: ticks + AIR_PER_DOSE * this.hazards.dose(cell, cell, tick, exposed) };
  }

  /** Every scrub so far, and every one to come if the power stays as it is. */
  scrubsAhead(state: State): readonly Waypoint[] {
    if (!state.janitor) return state.scrubs;
    return this.walkersAt({ ...state, crew: [] }, Infinity).scrubs;
  }

  /** The astronaut gets to `cell` at a cost, and meanwhile the crew and the Janitor walk. */
  travel(from: State, cell: number, { air, ticks }: TripCost, trails?: Trails): State {
    const tick = from.tick + ticks;
    const { crew, janitor, scrubs } = this.walkersAt(from, tick, trails);
    const { carrying, stock, locked, launched } = from;
    return {
      cell,
      tick,
      air: from.air - air,
      used: from.used + air,
      carrying,
      stock,
      locked,
      crew,
      janitor,
      scrubs,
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
        return { ...state, stock, carrying: form.item };
      case 'put': {
        const locked = form.locks ? state.locked | fixture.bit : state.locked;
        return { ...state, stock, locked, carrying: undefined };
      }
      case 'wake': {
        const crew = state.crew.map((member): WalkerState => {
          const isHere = member.status === 'asleep' && member.cell === cell;
          return isHere ? { status: 'awake', cell, tick } : member;
        });
        return { ...state, stock, crew };
      }
    }
  }

  /** A fixture's present form, if arriving on it would do something. */
  usableForm(fixture: Fixture, { carrying, stock, locked }: State): Form | undefined {
    const form = locked & fixture.bit ? undefined : formOf(fixture, stock);
    if (form?.effect === 'take') return carrying ? undefined : form;
    return form?.effect === 'put' && form.item !== carrying ? undefined : form;
  }

  actionOn(fixture: Fixture, state: State): Form['action'] | undefined {
    return this.usableForm(fixture, state)?.action;
  }

  /** Where everyone else is at `tick` if the power stays as it is. With Infinity, how each will end. */
  walkersAt(state: State, tick: number, trails?: Trails): Walkers {
    if (!state.janitor && !state.crew.some(({ status }) => status === 'awake')) return state;
    const walk = this.walkFor(this.powerOf(state));
    const scrubs = [...state.scrubs];
    const janitor =
      state.janitor && walk.advance('janitor', state.janitor, tick, scrubs, trails?.at(-1));
    const crew = state.crew.map((member, i) =>
      walk.advance('crew', member, tick, scrubs, trails?.[i]),
    );
    return { crew, janitor, scrubs: scrubs.length > state.scrubs.length ? scrubs : state.scrubs };
  }

  /** The pod waits for crew who are on their way. It will not leave without the others. */
  private board(state: State, trails?: Trails): State {
    const fates = this.walkersAt(state, Infinity).crew;
    if (fates.some(({ status }) => status === 'asleep' || status === 'awake')) return state;
    const last = Math.max(state.tick, ...fates.map(({ tick }) => tick));
    const after = this.travel(state, state.cell, this.waitCost(state, last - state.tick), trails);
    return { ...after, launched: !isLost(after) };
  }
}
