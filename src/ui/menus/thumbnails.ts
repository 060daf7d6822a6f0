import type { Level } from '../../station/level-format.ts';
import { Station } from '../../station/station.ts';
import type { Theme } from '../../station/theme.ts';
import { paintGround, SMALLEST_DETAILED } from '../../view/art/ground/paint-ground.ts';
import { paintSky } from '../../view/art/sky/paint-sky.ts';
import { element } from '../dom.ts';
import { copyOfSketch, artCanvas } from '../art-canvas.ts';
import { fetchLevel } from './fetch-level.ts';

const BANNER = { width: 640, height: 200 };

const painted = new Map<string, HTMLCanvasElement>();
let queue = Promise.resolve();

/** A station's hull and rooms, at `scale` pixels a tile. */
export function stationSketch(level: Level, scale: number): HTMLCanvasElement {
  const station = new Station(level);
  // The hull stands out beyond the map.
  const area = { left: -1, top: -1, right: station.width + 1, bottom: station.height + 1 };
  return artCanvas('station', (station.width + 2) * scale, (station.height + 2) * scale, (pen) => {
    pen.scale(scale, scale);
    pen.translate(1, 1);
    paintGround(pen, station, area, scale);
  });
}

export function skySketch(theme: Theme, width: number, height: number): HTMLCanvasElement {
  return artCanvas('sky', width, height, (pen) => paintSky(pen, theme, width, height));
}

export function stationThumbnail(id: string): HTMLElement {
  return postcard(`station ${id}`, async () =>
    stationSketch(await fetchLevel(id), SMALLEST_DETAILED),
  );
}

export function skyThumbnail(theme: Theme): HTMLElement {
  return postcard(`sky ${theme}`, async () => skySketch(theme, BANNER.width, BANNER.height));
}

/** A frame that is filled later, one to a task and only while it is shown, so no menu waits for it. */
function postcard(key: string, paint: () => Promise<HTMLCanvasElement>): HTMLElement {
  const frame = element('span', { className: 'postcard' });
  // A copy, because a sketch is freed when its menu closes.
  const fill = (source: HTMLCanvasElement): void => frame.append(copyOfSketch(source));
  const develop = async (): Promise<void> => {
    await new Promise((resume) => setTimeout(resume));
    if (!frame.isConnected) return;
    const source = painted.get(key) ?? (await paint());
    painted.set(key, source);
    if (frame.isConnected) fill(source);
  };
  const known = painted.get(key);
  if (known) fill(known);
  // The frame stays empty. Opening the level says what is wrong with it.
  else queue = queue.then(develop).catch(() => {});
  return frame;
}
