import type { Grid, Point } from '../pathfinding/index.ts';
import type { Plan } from '../sim/planner.ts';
import { isLost } from '../sim/state.ts';
import { TICKS_PER_COST } from '../navigation/ticks.ts';
import type { Station } from '../station/station.ts';
import type { Play } from './play.ts';

/** The read-only view of the game that tests and bug reports use. `deck` defaults to the astronaut's. */
export interface Probe {
  /** A tile's centre, in page pixels. */
  tileToScreen(x: number, y: number, deck?: number): Point;
  costAt(x: number, y: number, deck?: number): number;
  snapshot(): Snapshot;
}

/** Positions are in tiles of their own deck, with centres at +0.5. */
export interface Snapshot {
  level: string;
  astronaut: Required<Point>;
  moving: boolean;
  status: 'playing' | 'won' | 'lost' | 'editing';
  crew: (Required<Point> & { status: string })[];
  /** The route on show, by cell, and the air that it would use. */
  route: { cells: Point[]; cost: number; arrives: boolean } | null;
}

interface LevelSnapshot extends Snapshot {
  air: number;
  used: number;
  carrying: boolean;
}

let current: Probe;

const PROBE: Probe = Object.freeze<Probe>({
  tileToScreen: (...tile) => current.tileToScreen(...tile),
  costAt: (...tile) => current.costAt(...tile),
  snapshot: () => current.snapshot(),
});

/** `window.lostAstronaut` appears with the first, and answers for the latest. */
export function setProbe(probe: Probe): void {
  current = probe;
  Object.defineProperty(window, 'lostAstronaut', { value: PROBE });
}

export function probeLevel(play: Play): Probe {
  const { glide, stage, station } = play;
  const deckNow = (): number => onDeck(station, glide.pose).deck;
  return {
    tileToScreen: (x, y, deck = deckNow()) =>
      stage.viewport.toPage({ x: x + 0.5, y: deck * station.deckHeight + y + 0.5 }),
    costAt: (x, y, deck = deckNow()) => play.grid.costAt(play.grid.id(x, y, deck)),
    snapshot: () => snapshotOf(play),
  };
}

/** `air` is in ticks, where that is not the plan's own. */
export function routeOf(grid: Grid, plan: Plan | undefined, air?: number): Snapshot['route'] {
  if (!plan) return null;
  return {
    cells: plan.route.map(({ cell }) => grid.position(cell)),
    cost: (air ?? plan.route[plan.route.length - 1].air) / TICKS_PER_COST,
    arrives: plan.arrives,
  };
}

function snapshotOf({ glide, grid, previews, sim, station }: Play): LevelSnapshot {
  const { pose, moving } = glide;
  const now = sim.momentAt(pose.clock);
  const { plan, outcome } = previews.current ?? {};
  const ending = sim.state.launched ? 'won' : isLost(sim.state) ? 'lost' : 'playing';
  return {
    level: station.level.id,
    astronaut: onDeck(station, pose),
    moving,
    status: moving ? 'playing' : ending,
    air: now.air / TICKS_PER_COST,
    used: now.used / TICKS_PER_COST,
    carrying: now.carrying,
    crew: now.crew.map((figure) => ({ ...onDeck(station, figure), status: figure.status })),
    route: routeOf(grid, plan, outcome?.air),
  };
}

export function onDeck({ deckHeight }: Station, { x, y }: Point): Required<Point> {
  return { x, y: y % deckHeight, deck: Math.floor(y / deckHeight) };
}
