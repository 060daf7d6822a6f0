import type { Point } from '../pathfinding/index.ts';
import type { Station } from '../station/station.ts';
import { distance } from '../view/motion/speed.ts';

/** How far a tap may miss by, in page pixels. */
export const FINGERTIP = 20;
/** The pod is drawn wider than its tile. */
const POD_RADIUS = 0.85;

/** The cell that a player means by pointing somewhere: a fixture, if one is within `slack` tiles. */
export function cellMeant(station: Station, point: Point, slack: number): number | undefined {
  const near = station.fixtures
    .map(({ kind, cell }) => ({ cell, gap: distance(point, station.centreOf(cell)), kind }))
    .filter(({ gap, kind }) => gap < Math.max(slack, kind === 'pod' ? POD_RADIUS : 0))
    .sort((a, b) => a.gap - b.gap);
  return near.at(0)?.cell ?? station.cellAt(point.x, point.y);
}
