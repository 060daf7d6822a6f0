import { dice } from '../../noise.ts';
import { box, disc, line, polygon, type Pen } from '../../shapes.ts';

/** A kind of floor: the faint pattern pressed into each plate. All cost the same, so all have one colour. */
interface Plate {
  readonly press: (pen: Pen, batch: number) => void;
}

const GROOVE = '#3a241c20';
const SHINE = '#fff6e824';

export type Finish = 'tread' | 'rivets' | 'enamel' | 'tiles' | 'boards' | 'turf' | 'carpet';

export const FINISHES: Record<Finish, Plate> = {
  tread: {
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
    press(pen) {
      for (const x of [0.11, 0.89])
        for (const y of [0.11, 0.89]) disc(pen, '#3a241c48', x, y, 0.02);
    },
  },
  enamel: {
    press(pen) {
      polygon(pen, '#fff6e810', [0.3, 0.02, 0.7, 0.02, 0.02, 0.7, 0.02, 0.3]);
      for (const x of [0, 1])
        for (const y of [0, 1])
          polygon(pen, GROOVE, [x - 0.12, y, x, y - 0.12, x + 0.12, y, x, y + 0.12]);
    },
  },
  tiles: {
    press(pen) {
      for (const at of [0.02, 0.5]) box(pen, '#3a241c12', at, at, 0.48, 0.48);
    },
  },
  boards: {
    press(pen, batch) {
      const roll = dice(batch);
      for (let y = 0; y < 1; y += 0.25) {
        box(pen, `rgba(255,236,200,${roll(0, 0.09)})`, 0, y, 1, 0.25);
        if (y > 0) box(pen, GROOVE, 0, y - 0.01, 1, 0.02);
      }
    },
  },
  turf: {
    press(pen, batch) {
      const roll = dice(batch + 3);
      for (let i = 0; i < 7; i++) {
        const [x, y] = [roll(0.12, 0.88), roll(0.18, 0.9)];
        line(pen, i % 2 ? SHINE : GROOVE, 0.022, [x - 0.04, y - 0.07, x, y, x + 0.035, y - 0.08]);
      }
    },
  },
  carpet: {
    press(pen) {
      for (let i = 0; i < 16; i++)
        disc(pen, i % 2 ? SHINE : GROOVE, 0.2 + 0.2 * (i % 4), 0.2 + 0.2 * (i >> 2), 0.02);
    },
  },
};
