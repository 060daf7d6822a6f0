import type { Point } from '../../pathfinding/index.ts';
import type { Race } from '../../sim/lockdown/race.ts';
import { along, type Figure, type Moment } from '../../sim/puzzle/moment.ts';
import { cleanAt, type Waypoint } from '../../sim/shared/walk.ts';
import type { Station } from '../../station/station.ts';

/** A body is drawn at its average place over this many ticks either side of the clock. */
const GLIDE_TICKS = 6;
const GLIDE_SAMPLES = [-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1];

/** What to draw of a race at a reading of the clock. At 0, everyone waits at their start. */
export function raceMoment(station: Station, race: Race, clock: number): Moment {
  const { arrival } = race.janitor;
  const figure = (trail: readonly Waypoint[], status: Figure['status']): Figure => ({
    ...glideAlong(station, trail, clock),
    status,
    riding: false,
  });
  const crew = race.crew.map(({ status, tick }, i) => {
    // The Janitor wins a tie, so whoever gets there with it does not board.
    const hasEnded = clock >= tick && (status === 'dead' || tick < arrival);
    return figure(race.runners[i].trail, hasEnded ? status : 'awake');
  });
  return {
    clock,
    crew,
    janitor: figure(race.janitor.trail, clock >= arrival && !race.isWon ? 'aboard' : 'awake'),
    clean: cleanAt(race.scrubs, clock),
    stock: station.stock,
    power: station.stock & station.powerBits,
    locked: 0,
    carrying: undefined,
    air: Infinity,
    used: clock,
  };
}

/**
 * Averaging rounds the corners and softens each change of speed, as weightlessness would. It narrows
 * toward the ends, so that a body still arrives on its exact tick.
 */
function glideAlong(station: Station, trail: readonly Waypoint[], clock: number): Point {
  const reach = Math.max(0, Math.min(GLIDE_TICKS, clock, trail.at(-1)!.tick - clock));
  const average = (axis: 'x' | 'y'): number =>
    GLIDE_SAMPLES.reduce(
      (sum, offset) =>
        sum + along(trail, clock + offset * reach, ({ cell }) => station.centreOf(cell)[axis]),
      0,
    ) / GLIDE_SAMPLES.length;
  return { x: average('x'), y: average('y') };
}
