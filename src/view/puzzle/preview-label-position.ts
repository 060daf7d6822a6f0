import type { Point } from '../../pathfinding/index.ts';
import type { Figure } from '../../sim/puzzle/moment.ts';
import type { FixtureKind } from '../../station/fixture.ts';
import { LEGIBLE } from '../art/sprites/sprite.ts';
import type { Projection } from '../camera/projection.ts';

/** How far a label stands from its goal, in tiles. The pod and a canister have a badge to clear. */
const GAP_TILES = { plain: 0.7, badged: 1.25 };

/** Where on the page a preview's label goes: on the side that hides less of the crew and `sockets`, and then of the route. */
export function previewLabelPosition(
  view: Projection,
  goal: Point,
  kind: FixtureKind | undefined,
  path: readonly Point[],
  crew: readonly Figure[],
  sockets: readonly Point[],
): { at: Point; side: 'above' | 'below' } {
  const fromGoal = ({ x, y }: Point): Point =>
    view.toPageDirection({ x: x - goal.x, y: y - goal.y });
  const visibleCrew = crew
    .filter(({ status }) => status === 'awake' || status === 'dead')
    .map(fromGoal);
  const covered = (points: readonly Point[], middle: number, half: number): number =>
    points.filter(({ x, y }) => Math.abs(x) < 6 && Math.abs(y - middle) < half).length;
  const penalty = (sign: number): number =>
    2 * covered(visibleCrew, 2 * sign, 1.6) +
    3 * covered(sockets.map(fromGoal), 1.5 * sign, 1.2) +
    Number(sign * fromGoal(path.at(-40) ?? path[0]).y > 0.5);
  // Near the top it would overlap the panels, which is worth it only to show a socket.
  const isCramped = !view.isTurned && goal.y < (sockets.length > 0 ? 2 : 3);
  const sign = penalty(-1) > penalty(1) || isCramped ? 1 : -1;
  const gap = kind === 'pod' || kind === 'canister' ? GAP_TILES.badged : GAP_TILES.plain;
  const at = view.toPage(view.beside(goal, 0, sign * gap * view.atLeast(LEGIBLE.mark)));
  return { at, side: sign < 0 ? 'above' : 'below' };
}
