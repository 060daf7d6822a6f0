import type { Point } from '../../../pathfinding/index.ts';
import type { Shaft } from '../../../station/blueprint.ts';
import type { DeckPlan } from '../../../station/deck-plan.ts';
import type { Room } from '../../../station/room.ts';
import { TERRAIN } from '../../../station/terrain.ts';
import { holds } from '../tile-area.ts';

/** The tiles that a letter takes, and the share of that to which it can be squeezed. */
const LETTER = 0.43;
const SQUEEZES = [1, 0.7];
/** In tiles. */
export const LONGEST_SIGN = 8;
/** How many tiles off centre a sign will go, to stay above its room or keep a tile on the wall, or on the map. */
const SHUNS = { below: 5, overhang: 1.5, offMap: 6 };

/** A room's name. It hangs on a wall, where no route can strike through it. */
interface Sign {
  readonly room: Room;
  readonly middle: Point;
  readonly width: number;
}

/** Upright and turned. They stay put through edits, which repaint only the tiles close by. */
const hung = new WeakMap<DeckPlan, Sign[][]>();

/** Where decks show together, routes also run along the shafts between them. */
type Plan = DeckPlan & { readonly shafts?: readonly Shaft[] };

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

/** Tries each stretch of the two walls that show above and below a room. */
function hang(plan: DeckPlan, room: Room, isTurned: boolean, taken: Set<string>): Sign | undefined {
  const { name, x, y, width, height } = room;
  const [first, length] = isTurned ? [y, height] : [x, width];
  const walls = isTurned ? [x + width, x - 1] : [y - 1, y + height];
  const pointOn = (wall: number, along: number): Point =>
    isTurned ? { x: wall + 0.5, y: along } : { x: along, y: wall + 0.5 };
  const flawOf = (tile: Point): number => {
    const terrain = plan.terrainAt(tile.x, tile.y);
    if (TERRAIN[terrain].cost < Infinity || taken.has(keyOf(tile))) return Infinity;
    if (!holds({ left: 0, top: 0, right: plan.width, bottom: plan.height }, tile))
      return SHUNS.offMap;
    return terrain === 'wall' ? 0 : SHUNS.overhang;
  };
  for (const squeeze of name ? SQUEEZES : []) {
    const wanted = Math.min(LONGEST_SIGN, 0.3 + squeeze * LETTER * name.length);
    const span = Math.ceil(wanted - 0.2);
    const places = walls.flatMap((wall, isBelow) =>
      Array.from({ length: length + span + 1 }, (_, i) => {
        const from = first + i - span;
        const tiles = Array.from({ length: span }, (_, j) => pointOn(wall, from + j + 0.5));
        const offCentre = Math.abs(from + span / 2 - first - length / 2);
        const flaws = tiles.reduce((sum, tile) => sum + flawOf(tile), SHUNS.below * isBelow);
        return { tiles, middle: pointOn(wall, from + span / 2), flaws: flaws + offCentre };
      }),
    );
    const best = places.reduce((a, b) => (b.flaws < a.flaws ? b : a));
    if (best.flaws === Infinity) continue;
    for (const tile of best.tiles) taken.add(keyOf(tile));
    return { room, middle: best.middle, width: Math.min(span, wanted) };
  }
  return undefined;
}

function keyOf({ x, y }: Point): string {
  return `${Math.floor(x)},${Math.floor(y)}`;
}
