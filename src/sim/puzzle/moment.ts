import type { Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import type { Item } from '../../station/fixture.ts';
import { cleanAt } from '../shared/walk.ts';
import type { Leg } from './leg.ts';
import { everyWalker, type State } from './state.ts';
import type { WalkerState } from '../shared/walk.ts';
import type { Waypoint } from '../shared/walk.ts';

/** One of the crew or the Janitor, as drawn, in tiles. */
export interface Figure extends Point {
  readonly status: WalkerState['status'];
  /** Between decks, in a shaft. */
  readonly riding: boolean;
}

/** The world at one reading of the playback clock, which may lie between ticks. */
export interface Moment {
  readonly clock: number;
  /** The bits of the fixtures that are full, of those among them that decide costs, and of the bolted plates. */
  readonly stock: number;
  readonly power: number;
  readonly locked: number;
  readonly carrying: Item | undefined;
  readonly air: number;
  readonly used: number;
  readonly crew: readonly Figure[];
  readonly janitor: Figure | undefined;
  /** The leaks that the Janitor has scrubbed. */
  readonly clean: ReadonlySet<number>;
}

/**
 * What to draw at a reading of the clock. `legs` follow on from `opening`. Where two overlap in time, as
 * a preview's does with the move under way, the later one counts from the tick on which it begins.
 */
export function momentAt(
  station: Station,
  opening: State,
  legs: readonly Leg[],
  clock: number,
): Moment {
  const leg = legs.findLast(({ from }) => from.tick <= clock);
  const { from, to } = leg ?? { from: opening, to: opening };
  const { stock, locked, carrying, crew } = clock >= (leg?.arrival ?? to.tick) ? to : from;
  const spent = leg && clock < to.tick ? along(leg.route, clock, ({ air }) => air) : undefined;
  const figures = everyWalker(to).map((walker, i): Figure => {
    const trail = legs.findLast(
      ({ from, trails }) => Math.max(from.tick, trails[i][0].tick) <= clock,
    )?.trails[i] ?? [walker];
    const onTheWay = crew[i]?.status === 'asleep' ? 'asleep' : 'awake';
    return {
      x: along(trail, clock, ({ cell }) => station.centreOf(cell).x),
      y: along(trail, clock, ({ cell }) => station.centreOf(cell).y),
      status: clock >= walker.tick ? walker.status : onTheWay,
      riding: along(trail, clock, ({ cell }) => station.deckOf(cell)) % 1 !== 0,
    };
  });
  return {
    clock,
    stock,
    power: stock & station.powerBits,
    locked,
    carrying,
    air: spent === undefined ? to.air : from.air - spent,
    used: spent === undefined ? to.used : from.used + spent,
    crew: figures.slice(0, crew.length),
    janitor: figures.at(crew.length),
    clean: cleanAt(to.scrubs, clock),
  };
}

/** The air left and used, rounded together so that the figures on show add up. */
export function airInWholeTicks({ air, used }: Moment): Pick<Moment, 'air' | 'used'> {
  return { air: Math.round(air + used) - Math.round(used), used: Math.round(used) };
}

/** Interpolates a quantity between the two waypoints on either side of `clock`. */
export function along<T extends Waypoint>(
  route: readonly T[],
  clock: number,
  read: (waypoint: T) => number,
): number {
  const next = route.findIndex(({ tick }) => tick > clock);
  if (next <= 0) return read(route.at(next)!);
  const [from, to] = [route[next - 1], route[next]];
  return read(from) + ((read(to) - read(from)) * (clock - from.tick)) / (to.tick - from.tick);
}
