import type { Point } from '../pathfinding/index.ts';
import type { Station } from '../station/station.ts';
import { distance } from '../view/motion/speed.ts';

/** The pod is drawn wider than its tile. */
const POD_RADIUS = 0.85;

/** The cell that a player means by pointing somewhere. */
export function cellMeant(station: Station, point: Point): number | undefined {
  const pod = station.fixtures.find(({ kind }) => kind === 'pod');
  const isOnPod = pod && distance(point, station.centreOf(pod.cell)) < POD_RADIUS;
  return isOnPod ? pod.cell : station.cellAt(point.x, point.y);
}
