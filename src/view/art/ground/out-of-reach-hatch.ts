import type { Station } from '../../../station/station.ts';
import { TERRAIN } from '../../../station/terrain.ts';
import { stretch } from '../bitmap.ts';
import { box, line, orb, type Pen } from '../shapes.ts';
import { holds, widened, type TileArea } from '../tile-area.ts';

/** Stripes to a tile. Each is dark beside pale, so that it shows on lit floor and on dark. */
const STRIPES = 2;
const HATCH = { haze: '#6c748c30', dark: '#0a0e1c48', pale: '#e6ecff30' };
/** The hatch is cleared around each fixture, because that fixture may be what gives more air. */
const CLEARING = ['#000', '#000', '#000', '#0000'];

/** Hatches `cells` on a cleared pen. The hatch fades in across its border with other floor. */
export function paintOutOfReachHatch(
  pen: Pen,
  station: Station,
  cells: ReadonlySet<number>,
  area: TileArea,
): void {
  const near = widened(area, 1);
  const { left, top, right, bottom } = near;
  const [width, height] = [right - left, bottom - top];
  const floor = new Path2D();
  const clear = new ImageData(width, height);
  for (let y = top, alpha = 3; y < bottom; y++) {
    for (let x = left; x < right; x++, alpha += 4) {
      if (cells.has(station.cellAt(x, y) ?? -1)) floor.rect(x, y, 1, 1);
      else if (TERRAIN[station.terrainAt(x, y)].cost < Infinity) clear.data[alpha] = 255;
    }
  }
  pen.save();
  pen.clip(floor);
  box(pen, HATCH.haze, left, top, width, height);
  for (let x = left - height; x < right; x += 1 / STRIPES) {
    line(pen, HATCH.dark, 0.11, [x, top, x + height, bottom]);
    line(pen, HATCH.pale, 0.045, [x + 0.11, top, x + 0.11 + height, bottom]);
  }
  pen.globalCompositeOperation = 'destination-out';
  stretch(pen, clear, left, top, width, height);
  for (const { cell } of station.fixtures) {
    const at = station.centreOf(cell);
    if (holds(near, at)) orb(pen, CLEARING, at.x, at.y, 0.6);
  }
  pen.restore();
}
