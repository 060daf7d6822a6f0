import type { Level } from '../../station/level-format.ts';
import { Station } from '../../station/station.ts';
import type { Theme } from '../../station/theme.ts';
import { paintGround, SMALLEST_DETAILED } from '../../view/art/ground/paint-ground.ts';
import { paintSky } from '../../view/art/sky/paint-sky.ts';
import { element } from '../dom.ts';
import { copyArtCanvas, artCanvas } from '../art-canvas.ts';
import { icon, type Icon } from './icons.ts';

const BANNER_PIXELS = { width: 640, height: 200 };

const painted = new Map<string, HTMLCanvasElement>();
let queue = Promise.resolve();

/** A station's hull and rooms, at `scale` pixels a tile. */
export function stationCanvas(level: Level, scale: number): HTMLCanvasElement {
  const station = new Station(level);
  // The hull stands out beyond the map.
  const area = { left: -1, top: -1, right: station.width + 1, bottom: station.height + 1 };
  return artCanvas('station', (station.width + 2) * scale, (station.height + 2) * scale, (pen) => {
    pen.scale(scale, scale);
    pen.translate(1, 1);
    paintGround(pen, station, area, scale);
  });
}

export function skyCanvas(theme: Theme, width: number, height: number): HTMLCanvasElement {
  return artCanvas('sky', width, height, (pen) => paintSky(pen, theme, width, height));
}

/** `key` tells this station from every other, and `load` is called only if it has not been painted yet. */
export function stationThumbnail(key: string, load: () => Promise<Level>): HTMLElement {
  return lazyThumbnail(`station ${key}`, async () =>
    stationCanvas(await load(), SMALLEST_DETAILED),
  );
}

export function iconThumbnail(name: Icon): HTMLElement {
  return element('span', { className: 'postcard' }, icon(name));
}

export function skyThumbnail(theme: Theme): HTMLElement {
  return lazyThumbnail(`sky ${theme}`, async () =>
    skyCanvas(theme, BANNER_PIXELS.width, BANNER_PIXELS.height),
  );
}

/**
 * An empty frame that is painted later, so that no menu waits for it. Thumbnails are painted one
 * per task, and only while they are on the page.
 */
function lazyThumbnail(key: string, paint: () => Promise<HTMLCanvasElement>): HTMLElement {
  const frame = element('span', { className: 'postcard' });
  // Show a copy, because an art canvas is freed when its menu closes.
  const fill = (source: HTMLCanvasElement): void => frame.append(copyArtCanvas(source));
  const paintAndFill = async (): Promise<void> => {
    await new Promise((resume) => setTimeout(resume));
    if (!frame.isConnected) return;
    const source = painted.get(key) ?? (await paint());
    painted.set(key, source);
    if (frame.isConnected) fill(source);
  };
  const known = painted.get(key);
  if (known) fill(known);
  // If painting fails the frame stays empty. Opening the level will say what is wrong with it.
  else queue = queue.then(paintAndFill).catch(() => {});
  return frame;
}
