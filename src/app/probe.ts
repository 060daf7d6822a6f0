import type { Grid, Point } from '../pathfinding/index.ts';
import type { Plan } from '../sim/puzzle/route-planner.ts';
import { TICKS_PER_COST } from '../station/ticks.ts';
import type { Station } from '../station/station.ts';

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

let current: Probe;

const PROBE: Probe = Object.freeze<Probe>({
  tileToScreen: (...tile) => current.tileToScreen(...tile),
  costAt: (...tile) => current.costAt(...tile),
  snapshot: () => current.snapshot(),
});

/** Points `window.lostAstronaut` at a scene's probe. The global appears with the first scene. */
export function setProbe(probe: Probe): void {
  current = probe;
  Object.defineProperty(window, 'lostAstronaut', { value: PROBE });
}

/** A plan as a snapshot reports it. `air`, in ticks, overrides the plan's own cost. */
export function routeOf(grid: Grid, plan: Plan | undefined, air?: number): Snapshot['route'] {
  if (!plan) return null;
  return {
    cells: plan.route.map(({ cell }) => grid.position(cell)),
    cost: (air ?? plan.route[plan.route.length - 1].air) / TICKS_PER_COST,
    arrives: plan.arrives,
  };
}

/** Converts a point on the stacked decks to a deck and a position within it. */
export function onDeck({ deckHeight }: Station, { x, y }: Point): Required<Point> {
  return { x, y: y % deckHeight, deck: Math.floor(y / deckHeight) };
}
