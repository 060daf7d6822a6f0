import type { DrawableMap } from '../../../../station/drawable-map.ts';
import type { Theme } from '../../../../station/theme.ts';
import { box, polygon, type Pen } from '../../shapes.ts';
import { standUp, turnOf, write } from '../../text.ts';
import { LEGIBLE, type Sprite } from '../../sprites/sprite.ts';
import { holds, widened, type TileArea } from '../../tile-area.ts';
import { THEME_COLOURS } from '../theme-colours.ts';
import { LONGEST_SIGN, signsOf, type Sign } from './sign-placement.ts';

const LETTERING = '#f2f5fc';

/**
 * The scale of a sign. It grows to fill its wall only when tiles are too small for it to be read.
 */
export function signSize(tileSize: number): number {
  return Math.min(1, Math.max(0.78, LEGIBLE.thing / tileSize));
}

/** A name on a plate, with a tab that points into its room. */
export function signPlate({ room, width, faces, tab }: Sign, theme: Theme): Sprite {
  const { wall, armour } = THEME_COLOURS[theme];
  const paint = (pen: Pen): void => {
    box(pen, armour[3], -width / 2, -0.4, width, 0.8, 0.14);
    polygon(pen, wall[0], [tab - 0.3, 0.4 * faces, tab + 0.3, 0.4 * faces, tab, 0.71 * faces]);
    polygon(pen, armour[3], [
      tab - 0.24,
      0.36 * faces,
      tab + 0.24,
      0.36 * faces,
      tab,
      0.63 * faces,
    ]);
    box(pen, wall[0], 0.04 - width / 2, -0.36, width - 0.08, 0.72, 0.1);
    write(pen, LETTERING, room.name.toUpperCase(), [0, 0], 0.56, width - 0.3);
  };
  const name = `sign ${room.name} ${width} ${faces} ${tab} ${theme}`;
  return { name, span: width + 0.1, height: 1.6, paint };
}

/** Bakes signs into the ground, for a station whose lights never go out. */
export function paintRoomNames(pen: Pen, map: DrawableMap, area: TileArea): void {
  const { a, b } = pen.getTransform();
  const size = signSize(Math.hypot(a, b) / devicePixelRatio);
  const near = widened(area, LONGEST_SIGN / 2);
  for (const sign of signsOf(map, turnOf(pen) !== 0)) {
    if (!holds(near, sign.middle)) continue;
    pen.save();
    standUp(pen, sign.middle);
    pen.scale(size, size);
    signPlate(sign, map.theme).paint(pen);
    pen.restore();
  }
}
