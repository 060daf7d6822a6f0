import type { DeckPlan } from '../../../station/deck-plan.ts';
import { box, type Pen } from '../shapes.ts';
import { standUp, turnOf, write } from '../text.ts';
import { LEGIBLE } from '../things/sprite.ts';
import { holds, widened, type TileArea } from '../tile-area.ts';
import { LIVERIES } from './liveries.ts';
import { LONGEST_SIGN, signsOf } from './signs.ts';

export function paintRoomNames(pen: Pen, plan: DeckPlan, area: TileArea): void {
  const { a, b } = pen.getTransform();
  // A sign fills its wall only where it must, to be read.
  const size = Math.min(1, Math.max(0.78, (LEGIBLE.thing * devicePixelRatio) / Math.hypot(a, b)));
  const { wall, armour } = LIVERIES[plan.theme];
  const near = widened(area, LONGEST_SIGN / 2);
  for (const { room, middle, width } of signsOf(plan, turnOf(pen) !== 0)) {
    if (!holds(near, middle)) continue;
    pen.save();
    standUp(pen, middle);
    pen.scale(size, size);
    box(pen, wall[4], -width / 2, -0.4, width, 0.8, 0.14);
    box(pen, wall[0], 0.04 - width / 2, -0.36, width - 0.08, 0.72, 0.1);
    // Where the lights can go out, a name needs brighter paint to show through the dark.
    const paint = plan.wiring.isDark(room, 0) ? '#ffffff' : armour[3];
    write(pen, paint, room.name.toUpperCase(), [0, 0], 0.56, width - 0.3);
    pen.restore();
  }
}
