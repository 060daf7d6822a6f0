import type { Point } from '../pathfinding/index.ts';
import { isLost } from '../sim/state.ts';
import { TICKS_PER_COST } from '../sim/ticks.ts';
import type { Station } from '../station/station.ts';
import type { Play } from './play.ts';

/** The read-only view of the game that tests and bug reports use. `deck` defaults to the astronaut's. */
interface Probe {
  /** A tile's centre, in page pixels. */
  tileToScreen(x: number, y: number, deck?: number): Point;
  costAt(x: number, y: number, deck?: number): number;
  snapshot(): Snapshot;
}

/** Positions are in tiles of their own deck, with centres at +0.5. */
interface Snapshot {
  level: string;
  astronaut: Required<Point>;
  moving: boolean;
  status: 'playing' | 'won' | 'lost';
  air: number;
  used: number;
  carrying: boolean;
  crew: (Required<Point> & { status: string })[];
  /** The route on show, by cell, and the air that it would use. */
  route: { cells: Point[]; cost: number; arrives: boolean } | null;
}

export function installProbe(current: () => Play): void {
  const deckNow = (): number => onDeck(current().station, current().glide.pose).deck;
  const probe: Probe = {
    tileToScreen(x, y, deck = deckNow()) {
      const { stage, station } = current();
      return stage.viewport.toPage({ x: x + 0.5, y: deck * station.deckHeight + y + 0.5 });
    },
    costAt: (x, y, deck = deckNow()) => current().grid.costAt(current().grid.id(x, y, deck)),
    snapshot: () => snapshotOf(current()),
  };
  Object.defineProperty(window, 'lostAstronaut', { value: Object.freeze(probe) });
}

function snapshotOf({ glide, grid, previews, sim, station }: Play): Snapshot {
  const { pose, moving } = glide;
  const now = sim.momentAt(pose.clock);
  const { plan, outcome } = previews.current ?? {};
  const route = plan && {
    cells: plan.route.map(({ cell }) => grid.position(cell)),
    cost: (outcome?.air ?? plan.route[plan.route.length - 1].air) / TICKS_PER_COST,
    arrives: plan.arrives,
  };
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
    route: route ?? null,
  };
}

function onDeck({ deckHeight }: Station, { x, y }: Point): Required<Point> {
  return { x, y: y % deckHeight, deck: Math.floor(y / deckHeight) };
}
