import type { Room } from '../../../station/room.ts';
import type { Pen } from '../shapes.ts';
import type { Site } from './site.ts';

/**
 * A name keeps to a square this wide in the middle of its room, so that an edit which moves it is
 * always within GROUND_REACH of every letter.
 */
const SQUARE = 4;

/** Browsers round tiny font sizes, so the text is set large and scaled down. */
const FONT_SIZE = 100;

interface Strip {
  readonly x: number;
  readonly y: number;
  readonly length: number;
}

export function paintRoomNames(pen: Pen, site: Site): void {
  for (const room of site.rooms) {
    const strip = freeStrip(site, room);
    if (!strip) continue;
    const name = room.name.toUpperCase();
    pen.save();
    pen.letterSpacing = '0.06em';
    pen.font = `600 ${FONT_SIZE}px Oxanium, sans-serif`;
    pen.textAlign = 'center';
    const scale = Math.min(0.58 / FONT_SIZE, (strip.length - 0.4) / pen.measureText(name).width);
    pen.translate(strip.x + strip.length / 2, strip.y + 0.5);
    pen.scale(scale, scale);
    pen.fillStyle = '#fff8ec52';
    pen.fillText(name, 0, FONT_SIZE * 0.35);
    pen.restore();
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
      length = site.terrainAt(x, y) === 'plating' ? length + 1 : 0;
      if (length > (best?.length ?? 1)) best = { x: x + 1 - length, y, length };
    }
  }
  return best;
}
