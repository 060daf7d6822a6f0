import type { PieceKind } from '../../../sim/lockdown/layout.ts';
import { INK, PALETTE } from '../palette.ts';
import { box, disc, fade, line } from '../shapes.ts';
import { DRAG_PLATE } from './fixtures.ts';
import { fourWays, inkedBox, type Sprite } from './sprite.ts';

/** A braced steel box. It is pale and has corners in the player's colour, unlike any cargo in the scenery. */
const CRATE: Sprite = {
  name: 'lockdown crate',
  span: 1.1,
  paint(pen) {
    box(pen, `${INK}70`, -0.4, -0.38, 0.92, 0.92, 0.1);
    inkedBox(
      pen,
      fade(pen, 0, -0.45, 0, 0.45, ['#e6f0ff', '#8497bd']),
      -0.45,
      -0.45,
      0.9,
      0.9,
      0.08,
    );
    box(pen, fade(pen, 0, -0.32, 0, 0.32, ['#27456b', '#3d6a96']), -0.32, -0.32, 0.64, 0.64, 0.03);
    for (const rise of [0.28, -0.28]) {
      line(pen, INK, 0.15, [-0.28, -rise, 0.28, rise]);
      line(pen, '#c4d4ee', 0.1, [-0.28, -rise, 0.28, rise]);
    }
    fourWays(pen, () => {
      inkedBox(pen, PALETTE.you, 0.24, 0.24, 0.21, 0.21, 0.05);
      disc(pen, INK, 0.345, 0.345, 0.03);
    });
  },
};

const PLATE: Sprite = {
  name: 'lockdown plate',
  span: 1.1,
  paint(pen) {
    inkedBox(pen, PALETTE.you, -0.455, -0.455, 0.91, 0.91, 0.12);
    DRAG_PLATE.paint(pen);
  },
};

/** The pieces of a Lockdown board. */
export const PIECE_ART: Readonly<Record<PieceKind, Sprite>> = { crate: CRATE, plate: PLATE };
