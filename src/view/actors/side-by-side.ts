import type { Figure } from '../../sim/moment.ts';
import type { Pose } from '../motion/flight.ts';
import { distance } from '../motion/speed.ts';

/** How far each gives way, in tiles: as much as fits in a corridor. */
const GIVE = 0.16;

/** Crew block nobody, so bodies that share a tile are drawn a little apart, and neither is hidden. */
export function sideBySide(pose: Pose, crew: readonly Figure[]): { pose: Pose; crew: Figure[] } {
  const gives = crew.map((figure) => {
    const isAbout = figure.status === 'awake' || figure.status === 'dead';
    return isAbout ? GIVE * Math.min(1, Math.max(0, 2 - 2 * distance(figure, pose))) : 0;
  });
  const own = Math.max(0, ...gives);
  return {
    pose: { ...pose, x: pose.x - own, y: pose.y - own },
    crew: crew.map((figure, i) => ({ ...figure, x: figure.x + gives[i], y: figure.y + gives[i] })),
  };
}
