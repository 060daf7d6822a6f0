import { safeWay, type SafeWay } from '../shared/safe-way.ts';
import type { Waypoint } from '../shared/walk.ts';
import type { Board, Outcome } from './board.ts';
import type { Layout } from './layout.ts';

/** One walker's part in a race. All times are in ticks. */
export interface Runner {
  /** From the start to the pod, or to where they die. */
  readonly trail: readonly Waypoint[];
  /** The cells of the whole route to the pod. */
  readonly route: readonly number[];
  /** When the whole route would bring them to the pod. */
  readonly arrival: number;
  /** Only for one who dies. */
  readonly safeWay?: SafeWay;
}

/** A layout worked out to its end. The preview draws a race, and a launch plays that same race. */
export interface Race extends Outcome {
  readonly layout: Layout;
  readonly janitor: Runner;
  /** In the order of `Board.crew`. */
  readonly runners: readonly Runner[];
  /** Each leak that the Janitor cleans, and the tick on which it does. */
  readonly scrubs: readonly Waypoint[];
}

/** The layout must leave everyone a route, as one made of pieces that `Board.refusalOf` allows does. */
export function raceOf(board: Board, layout: Layout): Race {
  const { space, station, walk } = board;
  board.setLayout(layout);
  const scrubs: Waypoint[] = [];
  const trails = [...board.crew, board.janitor].map((cell) => [{ cell, tick: 0 }]);
  const outcome = board.launch(scrubs, trails);
  const runners = board.crew.map((cell, i): Runner => {
    const runner = { trail: trails[i], route: walk.routeFrom(cell), arrival: walk.priceFrom(cell) };
    if (outcome.crew[i].status !== 'dead') return runner;
    return { ...runner, safeWay: safeWay(station, space, { cell, tick: 0 }, scrubs) };
  });
  const trail = trails.at(-1)!;
  const janitor = { trail, route: walk.routeFrom(board.janitor), arrival: trail.at(-1)!.tick };
  return { ...outcome, layout, janitor, runners, scrubs };
}

/** The event that decides a race, and its tick. `member` is an index in the crew. */
export type Finish = { readonly tick: number } & (
  | { readonly cause: 'all aboard' | 'janitor first' }
  | { readonly cause: 'leak'; readonly member: number }
);

export function finishOf({ isWon, crew, janitor, lead }: Race): Finish {
  if (isWon) return { cause: 'all aboard', tick: janitor.arrival - lead };
  const deaths = crew.map(({ status, tick }) => (status === 'dead' ? tick : Infinity));
  const tick = Math.min(...deaths);
  return tick <= janitor.arrival
    ? { cause: 'leak', tick, member: deaths.indexOf(tick) }
    : { cause: 'janitor first', tick: janitor.arrival };
}
