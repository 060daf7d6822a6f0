import type { Point } from '../pathfinding/index.ts';
import { TICKS_PER_COST } from '../sim/ticks.ts';
import type { Play } from './play.ts';

/** The read-only view of the game that tests and bug reports use. */
interface Probe {
  /** A tile's centre, in page pixels. */
  tileToScreen(x: number, y: number): Point;
  costAt(x: number, y: number): number;
  snapshot(): Snapshot;
}

/** Positions are in tiles, with centres at +0.5. */
interface Snapshot {
  astronaut: Point & { deck: number };
  moving: boolean;
  /** The route on show, by cell, and its cost. */
  route: { cells: Point[]; cost: number; arrives: boolean } | null;
}

export function installProbe(play: Play): void {
  const { grid } = play.station;
  const probe: Probe = {
    tileToScreen: (x, y) => play.stage.viewport.toPage({ x: x + 0.5, y: y + 0.5 }),
    costAt: (x, y) => grid.costAt(grid.id(x, y)),
    snapshot() {
      const { x, y } = play.glide.pose;
      const plan = play.survey?.plan;
      const route = plan && {
        cells: plan.route.map(({ cell }) => grid.position(cell)),
        cost: plan.ticks / TICKS_PER_COST,
        arrives: plan.arrives,
      };
      return { astronaut: { x, y, deck: 0 }, moving: play.glide.moving, route: route ?? null };
    },
  };
  Object.defineProperty(window, 'lostAstronaut', { value: Object.freeze(probe) });
}
