import type { Point } from '../../../pathfinding/index.ts';
import type { DeckPlan } from '../../../station/deck-plan.ts';
import type { Room } from '../../../station/room.ts';
import { TERRAIN } from '../../../station/terrain.ts';
import { box, type Pen } from '../shapes.ts';
import { standUp, turnOf, write } from '../text.ts';
import { holds, widened, type TileArea } from '../tile-area.ts';

/** The tiles that a letter takes, and the share of that to which it can be squeezed. */
const LETTER = 0.43;
const SQUEEZES = [1, 0.7];
const LONGEST = 8;
/** How many tiles off centre a sign will go, to stay above its room or to keep a tile on the wall. */
const SHUNS = { below: 5, overhang: 1.5 };

/** A room's name. It hangs on a wall, where no route can strike through it. */
interface Sign {
  readonly name: string;
  readonly middle: Point;
  readonly width: number;
}

/** Upright and turned. They stay put through edits, which repaint only the tiles close by. */
const hung = new WeakMap<DeckPlan, Sign[][]>();

export function signsOf(plan: DeckPlan, isTurned: boolean): Sign[] {
  if (!hung.has(plan)) hung.set(plan, []);
  const taken = new Set<string>();
  return (hung.get(plan)![Number(isTurned)] ??= plan.rooms.flatMap(
    (room) => hang(plan, room, isTurned, taken) ?? [],
  ));
}

export function paintRoomNames(pen: Pen, plan: DeckPlan, area: TileArea): void {
  const near = widened(area, LONGEST / 2);
  for (const { name, middle, width } of signsOf(plan, turnOf(pen) !== 0)) {
    if (!holds(near, middle)) continue;
    pen.save();
    standUp(pen, middle);
    box(pen, '#66759a', -width / 2, -0.4, width, 0.8, 0.14);
    box(pen, '#0b1122', 0.04 - width / 2, -0.36, width - 0.08, 0.72, 0.1);
    write(pen, '#eef2fc', name.toUpperCase(), [0, 0], 0.56, width - 0.3);
    pen.restore();
  }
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
    return terrain === 'wall' ? 0 : SHUNS.overhang;
  };
  for (const squeeze of name ? SQUEEZES : []) {
    const wanted = Math.min(LONGEST, 0.3 + squeeze * LETTER * name.length);
    const span = Math.ceil(wanted - 0.2);
    const places = walls.flatMap((wall, isBelow) =>
      Array.from({ length: length + 2 }, (_, i) => {
        const from = first + i - Math.ceil(span / 2);
        const tiles = Array.from({ length: span }, (_, j) => pointOn(wall, from + j + 0.5));
        const offCentre = Math.abs(from + span / 2 - first - length / 2);
        const flaws = tiles.reduce((sum, tile) => sum + flawOf(tile), SHUNS.below * isBelow);
        return { tiles, middle: pointOn(wall, from + span / 2), flaws: flaws + offCentre };
      }),
    );
    const best = places.reduce((a, b) => (b.flaws < a.flaws ? b : a));
    if (best.flaws === Infinity) continue;
    for (const tile of best.tiles) taken.add(keyOf(tile));
    return { name, middle: best.middle, width: Math.min(span, wanted) };
  }
  return undefined;
}

function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}
