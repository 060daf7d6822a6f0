import type { Point } from '../../../../pathfinding/index.ts';
import type { Shaft } from '../../../../station/parsed-maps.ts';
import type { DrawableMap } from '../../../../station/drawable-map.ts';
import type { Room } from '../../../../station/room.ts';
import { SignWall } from './sign-wall.ts';

/** The tiles that a letter takes. */
const LETTER = 0.43;
/** The shares of that to which it can be squeezed, and how many tiles off centre each is as bad as. */
const SQUEEZES = [
  { share: 1, flaw: 0 },
  { share: 0.7, flaw: 12 },
];
/** A rounded room's wall steps in from its corners, by up to so many tiles. */
const INSETS = [0, 1, 2];
/** In tiles. */
export const LONGEST_SIGN = 8;

/** A room's name. It hangs on a wall, where no route can strike through it. */
export interface Sign {
  readonly room: Room;
  readonly middle: Point;
  readonly width: number;
  /** Which way its room lies on the page: below (1) or above (-1). */
  readonly faces: number;
  /** How far right of its middle it points into the room. */
  readonly tab: number;
}

interface Place {
  readonly wall: SignWall;
  readonly along: number;
  readonly tiles: readonly number[];
  readonly width: number;
  readonly flaws: number;
}

/** Upright and turned. They stay put through edits, which repaint only the tiles close by. */
const hung = new WeakMap<DrawableMap, Sign[][]>();

/** Where decks show together, routes also run along the shafts between them. */
type Plan = DrawableMap & { readonly shafts?: readonly Shaft[] };

export function signsOf(plan: Plan, isTurned: boolean): Sign[] {
  if (!hung.has(plan)) hung.set(plan, []);
  return (hung.get(plan)![Number(isTurned)] ??= hangAll(plan, isTurned));
}

/** Whether a sign covers the tile with this centre. */
export function isSigned(plan: Plan, isTurned: boolean, { x, y }: Point): boolean {
  return signsOf(plan, isTurned).some(({ middle, width }) => {
    const [along, off] = isTurned ? [y - middle.y, x - middle.x] : [x - middle.x, y - middle.y];
    return off === 0 && Math.abs(along) < width / 2 + 0.5;
  });
}

function hangAll(plan: Plan, isTurned: boolean): Sign[] {
  const { width, rooms, shafts = [] } = plan;
  const taken = new Set<string>();
  for (const { top, bottom } of shafts) {
    for (let cell = top; cell < bottom; cell += width)
      taken.add(keyOf({ x: cell % width, y: cell / width }));
  }
  return rooms.flatMap((room) => hang(plan, room, isTurned, taken) ?? []);
}

/** Tries each stretch of the walls that show above and below a room. */
function hang(
  plan: DrawableMap,
  room: Room,
  isTurned: boolean,
  taken: Set<string>,
): Sign | undefined {
  const { name, x, y, width, height } = room;
  const [first, length] = isTurned ? [y, height] : [x, width];
  const walls = INSETS.flatMap((inset) =>
    [1, -1].map((faces) => new SignWall(plan, room, isTurned, faces, inset)),
  );
  let best: Place | undefined;
  for (const { share, flaw } of name ? SQUEEZES : []) {
    const wanted = Math.min(LONGEST_SIGN, 0.3 + share * LETTER * name.length);
    const span = Math.ceil(wanted - 0.2);
    const offCentre = (from: number): number => Math.abs(from + span / 2 - first - length / 2);
    // From the middle outward, so that most are never looked at.
    const starts = Array.from({ length: length + span - 1 }, (_, i) => first + 1 - span + i);
    starts.sort((a, b) => offCentre(a) - offCentre(b));
    for (const wall of walls) {
      for (const from of starts) {
        const along = from + span / 2;
        const least = flaw + wall.flaw + offCentre(from);
        if (best && least >= best.flaws) break;
        const tiles = Array.from({ length: span }, (_, i) => from + i + 0.5);
        const flaws = least + wall.flawsOf(tiles);
        if (flaws >= (best?.flaws ?? Infinity)) continue;
        if (tiles.some((tile) => taken.has(keyOf(wall.pointAt(tile))))) continue;
        best = { wall, along, tiles, width: Math.min(span, wanted), flaws };
      }
    }
  }
  if (!best) return undefined;
  const { wall, along, tiles } = best;
  for (const tile of tiles) taken.add(keyOf(wall.pointAt(tile)));
  const bordering = tiles.filter((tile) => wall.borders(tile));
  const most = Math.max(0, best.width / 2 - 0.45);
  const middle = bordering.reduce((sum, tile) => sum + tile / bordering.length, 0);
  const aim = (wall.borders(middle) ? middle : (bordering[0] ?? along)) - along;
  const tab = Math.min(most, Math.max(-most, aim));
  return { room, middle: wall.pointAt(along), width: best.width, faces: wall.faces, tab };
}

function keyOf({ x, y }: Point): string {
  return `${Math.floor(x)},${Math.floor(y)}`;
}
