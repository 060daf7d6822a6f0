import type { Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import type { Leg } from './leg.ts';
import type { CrewState, State, Waypoint } from './state.ts';

/** One of the crew as they are drawn, in tiles. */
export interface Figure extends Point {
  readonly status: CrewState['status'];
  /** Between decks, in a shaft. */
  readonly riding: boolean;
}

/** The world at one reading of the playback clock, which may lie between ticks. */
export interface Moment {
  readonly clock: number;
  /** The bits of the fixtures that are full, and of the sockets among them. */
  readonly stock: number;
  readonly power: number;
  readonly carrying: boolean;
  readonly air: number;
  readonly used: number;
  readonly crew: readonly Figure[];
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
  const { stock, carrying, crew } = clock >= (leg?.arrival ?? to.tick) ? to : from;
  const spent = leg && clock < to.tick ? along(leg.route, clock, ({ air }) => air) : undefined;
  return {
    clock,
    stock,
    power: stock & station.wiring.sockets,
    carrying,
    air: spent === undefined ? to.air : from.air - spent,
    used: spent === undefined ? to.used : from.used + spent,
    crew: to.crew.map((member, i): Figure => {
      const trail = legs.findLast(
        ({ from, trails }) => Math.max(from.tick, trails[i][0].tick) <= clock,
      )?.trails[i] ?? [member];
      const onTheWay = crew[i].status === 'asleep' ? 'asleep' : 'awake';
      return {
        x: along(trail, clock, ({ cell }) => station.centreOf(cell).x),
        y: along(trail, clock, ({ cell }) => station.centreOf(cell).y),
        status: clock >= member.tick ? member.status : onTheWay,
        riding: along(trail, clock, ({ cell }) => station.deckOf(cell)) % 1 !== 0,
      };
    }),
  };
}

/** The air left and used, rounded together so that the figures on show add up. */
export function airInWholeTicks({ air, used }: Moment): Pick<Moment, 'air' | 'used'> {
  return { air: Math.round(air + used) - Math.round(used), used: Math.round(used) };
}

/** Interpolates a quantity between the two waypoints on either side of `clock`. */
function along<T extends Waypoint>(
  route: readonly T[],
  clock: number,
  read: (waypoint: T) => number,
): number {
  const next = route.findIndex(({ tick }) => tick > clock);
  if (next <= 0) return read(route.at(next)!);
  const [from, to] = [route[next - 1], route[next]];
  return read(from) + ((read(to) - read(from)) * (clock - from.tick)) / (to.tick - from.tick);
}
