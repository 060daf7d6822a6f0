import { roomHolds, type RoomKind } from '../../../../station/room.ts';
import { hash } from '../../noise.ts';
import { TURN, type Pen } from '../../shapes.ts';
import { holds, widened } from '../../tile-area.ts';
import { ROOM_STYLES } from '../room-styles.ts';
import { THEME_COLOURS } from '../theme-colours.ts';
import type { ChunkTiles } from '../chunk-tiles.ts';
import type { TileStamp } from '../tile-stamps.ts';
import { footprints, mug, note, tally } from './dropped-items.ts';

/** A marking keeps this far from its room's walls, and reaches no further than this from its middle. */
const MARKING = { clearance: 0.85, across: 3.6, down: 2.7, least: 0.6 };

/** The share of a room's bare tiles on which something lies, and the ways in which it can lie. */
const LITTER = { share: 0.075, poses: 7 };

const ANYWHERE = [footprints, note, tally, mug];

/** Paints each room's marking on whatever deck has been laid. It depends on no tile but its own. */
export function paintMarkings(pen: Pen, chunk: ChunkTiles): void {
  for (const room of chunk.rooms) {
    const { kind, x, y, width, height } = room;
    const across = Math.min(MARKING.across, width / 2 - MARKING.clearance);
    const down = Math.min(MARKING.down, height / 2 - MARKING.clearance);
    if (Math.min(across, down) < MARKING.least) continue;
    const pod = kind === 'dock' ? chunk.pods.find((at) => roomHolds(room, at.x, at.y)) : undefined;
    const middle = pod ?? { x: x + width / 2, y: y + height / 2 };
    if (!holds(widened(chunk.area, Math.max(across, down) + MARKING.clearance), middle)) continue;
    pen.save();
    if (pod) {
      // The landing circle follows the pod, which can stand close to a wall.
      pen.beginPath();
      pen.rect(x, y, width, height);
      pen.clip();
    }
    pen.globalCompositeOperation = 'source-atop';
    pen.translate(middle.x, middle.y);
    ROOM_STYLES[kind].marking(pen, THEME_COLOURS[chunk.theme].trim, across, down);
    pen.restore();
  }
}

export function paintDroppedItems(stamp: TileStamp, chunk: ChunkTiles, x: number, y: number): void {
  const room = hash(x, y, 20) < LITTER.share ? chunk.roomAt(x, y) : undefined;
  if (!room || !chunk.isBare(x, y)) return;
  stamp(x, y, paintBelonging, room.kind, Math.floor(hash(x, y, 21) * LITTER.poses));
}

function paintBelonging(pen: Pen, kind: RoomKind, pose: number): void {
  const belongings = [...ROOM_STYLES[kind].belongings, ...ANYWHERE];
  // Items lie off centre and at an angle, so that nobody mistakes them for fixtures.
  pen.translate(0.5 + 0.14 * Math.cos(pose * 2.4), 0.5 + 0.14 * Math.sin(pose * 2.4));
  pen.rotate((pose / LITTER.poses - 0.4) * (TURN / 3));
  pen.globalAlpha = 0.8;
  belongings[pose % belongings.length](pen);
}
