import type { Theme } from '../../../../station/theme.ts';
import { blend, rgbOf, type Rgb } from '../../bitmap.ts';
import { dice } from '../../noise.ts';
import { box, disc, line, polygon, type Pen } from '../../shapes.ts';
import { THEME_COLOURS } from '../theme-colours.ts';

/** A kind of floor: its colour under the lamps, and the faint pattern pressed into each plate. */
interface Plate {
  readonly tint: string;
  readonly press: (pen: Pen, batch: number) => void;
}

const GROOVE = '#3a241c20';
const SHINE = '#fff6e824';

export type Finish = 'tread' | 'rivets' | 'enamel' | 'tiles' | 'boards' | 'turf' | 'carpet';

export const FINISHES: Record<Finish, Plate> = {
  tread: {
    tint: '#948880',
    press(pen) {
      for (let i = 0; i < 9; i++) {
        const x = 0.27 + 0.23 * (i % 3);
        const y = 0.27 + 0.23 * Math.floor(i / 3);
        const lean = i % 2 ? 0.04 : -0.04;
        line(pen, SHINE, 0.035, [x - 0.04, y - lean, x + 0.04, y + lean]);
      }
    },
  },
  rivets: {
    tint: '#a48c70',
    press(pen) {
      for (const x of [0.11, 0.89])
        for (const y of [0.11, 0.89]) disc(pen, '#3a241c48', x, y, 0.02);
    },
  },
  enamel: {
    tint: '#989ca0',
    press(pen) {
      polygon(pen, '#fff6e810', [0.3, 0.02, 0.7, 0.02, 0.02, 0.7, 0.02, 0.3]);
      for (const x of [0, 1])
        for (const y of [0, 1])
          polygon(pen, GROOVE, [x - 0.12, y, x, y - 0.12, x + 0.12, y, x, y + 0.12]);
    },
  },
  tiles: {
    tint: '#a89a84',
    press(pen) {
      for (const at of [0.02, 0.5]) box(pen, '#3a241c12', at, at, 0.48, 0.48);
    },
  },
  boards: {
    tint: '#a67a50',
    press(pen, batch) {
      const roll = dice(batch);
      for (let y = 0; y < 1; y += 0.25) {
        box(pen, `rgba(255,236,200,${roll(0, 0.09)})`, 0, y, 1, 0.25);
        if (y > 0) box(pen, GROOVE, 0, y - 0.01, 1, 0.02);
      }
    },
  },
  turf: {
    tint: '#729268',
    press(pen, batch) {
      const roll = dice(batch + 3);
      for (let i = 0; i < 7; i++) {
        const [x, y] = [roll(0.12, 0.88), roll(0.18, 0.9)];
        line(pen, i % 2 ? SHINE : '#28482424', 0.022, [
          x - 0.04,
          y - 0.07,
          x,
          y,
          x + 0.035,
          y - 0.08,
        ]);
      }
    },
  },
  carpet: {
    tint: '#927a7e',
    press(pen) {
      for (let i = 0; i < 16; i++)
        disc(pen, i % 2 ? SHINE : GROOVE, 0.2 + 0.2 * (i % 4), 0.2 + 0.2 * (i >> 2), 0.02);
    },
  },
};

/** How far a floor leans toward its theme's colour. */
const THEME_SHARE = 0.3;

export function floorColour(theme: Theme, finish: Finish): Rgb {
  return blend(rgbOf(FINISHES[finish].tint), rgbOf(THEME_COLOURS[theme].floor), THEME_SHARE);
}
