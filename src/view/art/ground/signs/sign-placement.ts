import type { Point } from '../../../../pathfinding/index.ts';
import type { Shaft } from '../../../../station/tile-map.ts';
import type { DrawableMap } from '../../../../station/drawable-map.ts';
import type { Room } from '../../../../station/room.ts';
import { hullAreaOf } from '../../hull-area.ts';
import type { TileArea } from '../../tile-area.ts';
import { SignWall } from './sign-wall.ts';

/** The usual width of one letter. */
const LETTER_WIDTH_TILES = 0.43;
/** The shares of its usual width at which a name may be drawn, each with its penalty. */
const TEXT_WIDTHS = [
  { share: 1, penalty: 0 },
  { share: 0.7, penalty: 12 },
];
/** A rounded room's wall steps in from its corners, by up to so many tiles. */
const INSETS = [0, 1, 2];
/** The greatest width of a sign, in tiles. */
export const LONGEST_SIGN = 8;

/** A room's name. It hangs on a wall, where no route can strike through it. */
export interface Sign {
  readonly room: Room;
  readonly middle: Point;
  readonly width: number;
  /** Which way its room lies on the page: below (1) or above (-1). */
  readonly faces: number;
  /** The offset, from the sign's middle, of the tab that points into its room. */
  readonly tab: number;
}

interface Placement {
  readonly wall: SignWall;
  readonly along: number;
  readonly tiles: readonly number[];
  readonly width: number;
  readonly penalty: number;
}

/**
 * Each map's signs, for the upright view and the turned one. They do not move when the map is
 * edited, because an edit repaints only nearby tiles.
 */
const signCache = new WeakMap<DrawableMap, Sign[][]>();

/** A map with any shafts between its decks. Routes are drawn along shafts, so signs avoid them. */
type MapWithShafts = DrawableMap & { readonly shafts?: readonly Shaft[] };

export function signsOf(map: MapWithShafts, isTurned: boolean): Sign[] {
  if (!signCache.has(map)) signCache.set(map, []);
  return (signCache.get(map)![Number(isTurned)] ??= placeSigns(map, isTurned));
}

/** Whether a sign covers the tile with this centre. */
export function isSigned(map: MapWithShafts, isTurned: boolean, { x, y }: Point): boolean {
  return signsOf(map, isTurned).some(({ middle, width }) => {
    const [along, off] = isTurned ? [y - middle.y, x - middle.x] : [x - middle.x, y - middle.y];
    return off === 0 && Math.abs(along) < width / 2 + 0.5;
  });
}

function placeSigns(map: MapWithShafts, isTurned: boolean): Sign[] {
  const { width, rooms, shafts = [] } = map;
  const hull = hullAreaOf(map);
  if (!hull) return [];
  const taken = new Set<string>();
  for (const { top, bottom } of shafts) {
    for (let cell = top; cell < bottom; cell += width)
      taken.add(keyOf({ x: cell % width, y: cell / width }));
  }
  return rooms.flatMap((room) => placeSign(map, hull, room, isTurned, taken) ?? []);
}

/** Tries each stretch of the walls that show above and below a room. */
function placeSign(
  map: DrawableMap,
  hull: TileArea,
  room: Room,
  isTurned: boolean,
  taken: Set<string>,
): Sign | undefined {
  const { name, x, y, width, height } = room;
  const [first, length] = isTurned ? [y, height] : [x, width];
  const walls = INSETS.flatMap((inset) =>
    [1, -1].map((faces) => new SignWall(map, hull, room, isTurned, faces, inset)),
  );
  let best: Placement | undefined;
  for (const { share, penalty: textPenalty } of name ? TEXT_WIDTHS : []) {
    const wanted = Math.min(LONGEST_SIGN, 0.3 + share * LETTER_WIDTH_TILES * name.length);
    const span = Math.ceil(wanted - 0.2);
    const offCentre = (from: number): number => Math.abs(from + span / 2 - first - length / 2);
    // Positions are tried from the middle outward, so that the search can stop early.
    const starts = Array.from({ length: length + span - 1 }, (_, i) => first + 1 - span + i);
    starts.sort((a, b) => offCentre(a) - offCentre(b));
    for (const wall of walls) {
      for (const from of starts) {
        const along = from + span / 2;
        const minPenalty = textPenalty + wall.penalty + offCentre(from);
        if (best && minPenalty >= best.penalty) break;
        const tiles = Array.from({ length: span }, (_, i) => from + i + 0.5);
        const penalty = minPenalty + wall.penaltyOf(tiles);
        if (penalty >= (best?.penalty ?? Infinity)) continue;
        if (tiles.some((tile) => taken.has(keyOf(wall.pointAt(tile))))) continue;
        best = { wall, along, tiles, width: Math.min(span, wanted), penalty };
      }
    }
  }
  if (!best) return undefined;
  const { wall, along, tiles } = best;
  for (const tile of tiles) taken.add(keyOf(wall.pointAt(tile)));
  const bordering = tiles.filter((tile) => wall.borders(tile));
  const maxTabOffset = Math.max(0, best.width / 2 - 0.45);
  const middle = bordering.reduce((sum, tile) => sum + tile / bordering.length, 0);
  const aim = (wall.borders(middle) ? middle : (bordering[0] ?? along)) - along;
  const tab = Math.min(maxTabOffset, Math.max(-maxTabOffset, aim));
  return { room, middle: wall.pointAt(along), width: best.width, faces: wall.faces, tab };
}

function keyOf({ x, y }: Point): string {
  return `${Math.floor(x)},${Math.floor(y)}`;
}
