import { stretch } from '../bitmap.ts';
import { clouds, dice, ease, mix } from '../noise.ts';
import { disc, line, orb, oval, polygon, ring, TURN, type Pen } from '../shapes.ts';
import { paintHalo } from './globe.ts';
import { within, type ThemeBackdrop } from './theme-backdrop.ts';

/** How far the corona reaches, in the dark world's radii, and its samples a radius. */
const CORONA = { reach: 3.4, samples: 36 };
const SHARDS = 150;
const HULK = '#1e1018';
const RIM = '#94585a';

/** A dark world across the sun, and a belt of wrecks against its last light. */
export const ECLIPSE: ThemeBackdrop = {
  nebula: {
    seed: 29,
    empty: [11, 5, 12],
    left: [92, 22, 58],
    right: [104, 28, 36],
    course: [0.9, 0.2],
  },
  world: (width, height) => ({ x: width - 0.145, y: 0.085 + height * 0.17, radius: 0.1 }),
  paint(pen, width, height) {
    within(pen, ECLIPSE.world(width, height), () => {
      const { reach } = CORONA;
      stretch(pen, corona(), -reach, -reach, 2 * reach, 2 * reach);
      paintHalo(pen, 0.99, 1.14, [
        [0, '#fffaf0'],
        [0.2, '#ffe2c0a0'],
        [1, '#ffc89800'],
      ]);
      disc(pen, '#070409', 0, 0, 1);
      // The one bead of sun that is left.
      orb(pen, ['#ffffff', '#ffe8d080', '#ffd0a828', '#ffc09800'], 0.68, -0.75, 0.42);
      oval(pen, '#fff4e870', 0.68, -0.75, 0.95, 0.012, 0);
      disc(pen, '#ffffff', 0.68, -0.75, 0.055);
    });
    const roll = dice(5);
    for (let i = 0; i < SHARDS; i++) {
      const along = roll(0, 1);
      const y = height * (mix(0.86, 0.45, along) + roll(-1, 1) * roll(0, 0.5));
      const radius = 0.002 + 0.02 * (i / SHARDS) ** 5;
      within(pen, { x: along * width, y, radius }, () => paintShard(pen, roll));
    }
    within(pen, { x: 0.095, y: height * 0.76, radius: 0.08 }, () => paintWheel(pen));
  },
};

function corona(): ImageData {
  const { reach, samples } = CORONA;
  const side = Math.round(2 * reach * samples);
  const image = new ImageData(side, side);
  const { data } = image;
  for (let i = 0; i < side * side; i++) {
    const x = ((i % side) + 0.5) / samples - reach;
    const y = (Math.floor(i / side) + 0.5) / samples - reach;
    const out = Math.sqrt(x * x + y * y);
    if (out < 0.9 || out > reach) continue;
    // Noise that changes round the rim, and hardly at all outward, makes streamers.
    const streamer = clouds((x / out) * 2.6 + 8 + out * 0.12, (y / out) * 2.6 + 8, 4);
    const light = out ** (-5.4 + 6 * Math.min(0.72, streamer)) * ease((reach - out) / 1.8);
    data[4 * i] = 255;
    data[4 * i + 1] = 84 + 145 * light;
    data[4 * i + 2] = 92 + 125 * light;
    data[4 * i + 3] = 235 * light;
  }
  return image;
}

/** A torn plate, with the sun on its upper right edge. */
function paintShard(pen: Pen, roll: (low: number, high: number) => number): void {
  const points = [0, 1, 2, 3, 4].flatMap((corner) => {
    const angle = ((corner + roll(-0.45, 0.45) - 1.6) * TURN) / 5;
    const reach = roll(0.4, 1.2);
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  });
  polygon(pen, HULK, points);
  line(pen, `${RIM}b0`, 0.09, points.slice(0, 6));
}

/** What is left of another station. It is drawn twice, and the lit copy shows only as a rim. */
function paintWheel(pen: Pen): void {
  for (const [paint, shift] of [
    [RIM, 0.012],
    [HULK, 0],
  ] as const) {
    pen.save();
    pen.translate(shift, -shift);
    pen.rotate(0.5);
    pen.scale(1, 0.62);
    ring(pen, paint, 0.15, 0, 0, 1, 0.5, 4.9);
    ring(pen, paint, 0.15, 0.16, -0.1, 1, 5.3, 5.8);
    for (let spoke = 0; spoke < 6; spoke++) {
      const angle = 0.7 + (spoke * TURN) / 6;
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      const reach = spoke < 5 ? 1 : 0.5;
      line(pen, paint, 0.07, [0, 0, x * reach, y * reach]);
      if (spoke < 5)
        line(pen, paint, 0.24, [x + y * 0.07, y - x * 0.07, x - y * 0.07, y + x * 0.07]);
    }
    line(pen, paint, 0.2, [0, -0.3, 0, 0.3]);
    line(pen, paint, 0.025, [0, -0.8, 0, 0.6]);
    // Somebody left three lamps on.
    for (const angle of [3.84, 4.25, 4.4])
      orb(pen, ['#ffe6c8', '#ffc09830', '#ffc09800'], Math.cos(angle), Math.sin(angle), 0.07);
    pen.restore();
  }
}
