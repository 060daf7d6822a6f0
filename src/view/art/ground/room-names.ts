import type { Room } from '../../../station/room.ts';
import type { Pen } from '../shapes.ts';
import { write } from '../text.ts';
import type { Site } from './site.ts';

/**
 * A name keeps to a square this wide in the middle of its room, so that an edit which moves it is
 * always within GROUND_REACH of every letter.
 */
const SQUARE = 4;

/** A name squeezed tighter than this cannot be read, and is left out. */
const LETTERS_A_TILE = 4;

interface Strip {
  readonly x: number;
  readonly y: number;
  readonly length: number;
}

export function paintRoomNames(pen: Pen, site: Site): void {
  for (const room of site.rooms) {
    const strip = freeStrip(site, room);
    if (!strip || room.name.length > LETTERS_A_TILE * strip.length) continue;
    const middle = [strip.x + strip.length / 2, strip.y + 0.5] as const;
    // Where the lights can go out, a name needs more paint to show through the dark.
    const paint = site.isAlwaysLit(strip.x, strip.y) ? '#fff8ec70' : '#fff8ecb8';
    write(pen, paint, room.name.toUpperCase(), middle, 0.58, strip.length - 0.4);
  }
}

/** The longest row of bare plating in the room's square, if the square is in view. */
function freeStrip(site: Site, room: Room): Strip | undefined {
  const width = Math.min(SQUARE, room.width);
  const height = Math.min(SQUARE, room.height);
  const left = room.x + Math.floor((room.width - width) / 2);
  const top = room.y + Math.floor((room.height - height) / 2);
  const { area } = site;
  if (left >= area.right || left + width <= area.left) return undefined;
  if (top >= area.bottom || top + height <= area.top) return undefined;
  let best: Strip | undefined;
  for (let y = top; y < top + height; y++) {
    for (let x = left, length = 0; x < left + width; x++) {
      length = site.isBare(x, y) ? length + 1 : 0;
      if (length > (best?.length ?? 1)) best = { x: x + 1 - length, y, length };
    }
  }
  return best;
}
