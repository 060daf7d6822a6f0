import type { Point } from '../../pathfinding/index.ts';
import { paintGround, SMALLEST_DETAILED } from '../art/ground/paint-ground.ts';
import { paintRoomNames } from '../art/ground/signs/paint-signs.ts';
import { PALETTE } from '../art/palette.ts';
import type { Pen } from '../art/shapes.ts';
import { LADDER, lift } from '../art/sprites/doors-fans-and-shafts.ts';
import { LAUNCH_PAD, POD } from '../art/sprites/pod.ts';
import { glow } from '../art/sprites/sprite.ts';
import { holds, widened, type TileArea } from '../art/tile-area.ts';
import type { TilePainter } from '../shared/scenes/chunk-cache.ts';
import type { ShownDeck } from './shown-deck.ts';
import { doorwaysOf } from './bulkhead-view.ts';
import { paintDoorway } from './roam-sprites.ts';

const POD_GLOW = glow(PALETTE.pod, 4.4);
const LIFT_GLOW = glow(PALETTE.power, 2.2);
/** With fewer page pixels a tile than this, a sign is only a smudge. */
const MIN_SIGN_TILE_PIXELS = 11;

interface Fitting {
  readonly cell: number;
  readonly at: Point;
  readonly paint: (pen: Pen) => void;
}

/** The ground of a deck, with whatever stands still on it baked in, to cost nothing a frame. */
export function deckGroundOf(deck: ShownDeck): TilePainter {
  const fittings = fittingsOf(deck);
  const bulkheads = deck.station.plan.bulkheads.filter(([cell]) => deck.has(cell));
  return (pen: Pen, area: TileArea, pixelsPerTile: number): void => {
    paintGround(pen, deck, area, pixelsPerTile);
    if (pixelsPerTile < SMALLEST_DETAILED) return;
    if (pixelsPerTile >= MIN_SIGN_TILE_PIXELS * devicePixelRatio) paintRoomNames(pen, deck, area);
    const near = widened(area, 3);
    // Worked out at each baking, because the Nav console can paint over a bulkhead.
    const doorways = bulkheads
      .filter(([cell]) => holds(near, deck.centreOf(cell)))
      .flatMap((cells) => doorwaysOf(deck, cells))
      .map(({ at, angle, width }) => ({
        at,
        paint: (): void => {
          pen.rotate(angle);
          paintDoorway(pen, width);
        },
      }));
    for (const { at, paint } of [...doorways, ...fittings]) {
      if (!holds(near, at)) continue;
      pen.save();
      pen.translate(at.x, at.y);
      paint(pen);
      pen.restore();
    }
  };
}

function fittingsOf(deck: ShownDeck): Fitting[] {
  const { shafts, pods } = deck.station.plan;
  const on = (cell: number, paint: Fitting['paint']): Fitting => ({
    cell,
    at: deck.centreOf(cell),
    paint,
  });
  const shaftEnds = shafts.flatMap(({ kind, top, bottom }) =>
    [top, bottom].map((cell) => on(cell, kind === 'lift' ? paintLift : LADDER.paint)),
  );
  return [...shaftEnds, ...pods.map((cell) => on(cell, paintPod))].filter(({ cell }) =>
    deck.has(cell),
  );
}

function paintLift(pen: Pen): void {
  pen.globalAlpha = 0.6;
  LIFT_GLOW.paint(pen);
  pen.globalAlpha = 1;
  lift(true).paint(pen);
}

function paintPod(pen: Pen): void {
  for (const { paint } of [POD_GLOW, LAUNCH_PAD, POD]) paint(pen);
}
