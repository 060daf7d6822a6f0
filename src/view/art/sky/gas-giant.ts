import { blend, type Rgb } from '../bitmap.ts';
import { clouds, ease, hash } from '../noise.ts';
import { TURN, type Pen } from '../shapes.ts';
import { paintGlobe, paintHalo, paintMoon, type Globe } from './globe.ts';
import { within, type ThemeBackdrop } from './theme-backdrop.ts';

/** The rings' extent, in the planet's radii, and how far they are foreshortened. */
const RINGS = { inner: 1.28, outer: 2.7, squash: 0.27, grooves: 120 };

const CREAM: Rgb = [196, 180, 156];
const RUST: Rgb = [104, 66, 62];
const POLE: Rgb = [44, 98, 108];

const PLANET: Globe = {
  samples: 170,
  night: [5, 15, 20],
  colourAt(x, y, z) {
    // Seen from a little above, so that the belts curve as the rings do.
    const latitude = y * 0.96 - z * RINGS.squash;
    const eddy = clouds((x / (1 + z)) * 9 + 9, latitude * 17, 3);
    const belt = clouds(3, latitude * 11 + eddy * 0.9 + 20, 3);
    const gas = blend(CREAM, RUST, ease((belt - 0.28) * 2.9));
    return blend(gas, POLE, 0.8 * ease(latitude * latitude * 2.4 - 1.2) + 0.2 * (1 - z) ** 2);
  },
  daylightAt: (x, y, z) => 0.6 * ease(0.3 + 0.62 * x - 0.36 * y + 0.16 * z),
};

const GROOVES = Array.from({ length: RINGS.grooves + 1 }, (_, i) => {
  const at = i / RINGS.grooves;
  const gap = ease(Math.abs(at - 0.62) * 40 - 0.6) * ease(Math.abs(at - 0.88) * 110);
  const ice =
    (0.8 * clouds(at * 9, 5, 3) + 0.25 * hash(i, 0, 0)) * ease(at * 4) * ease((1 - at) * 25);
  return [
    at,
    `rgba(${Math.round(208 - 40 * at)},184,${Math.round(164 + 24 * at)},${(ice * gap * 0.62).toFixed(2)})`,
  ] as const;
});

/** A ringed gas giant among its moons. */
export const GIANT: ThemeBackdrop = {
  nebula: {
    seed: 13,
    empty: [3, 13, 17],
    left: [6, 50, 56],
    right: [16, 70, 66],
    course: [0.15, 0.6],
  },
  world: (width, height) => ({
    x: 0.06 + width * 0.05,
    y: height - 0.21 - height * 0.07,
    radius: 0.29,
  }),
  paint(pen, width, height) {
    paintMoon(pen, { x: width - 0.1, y: height * 0.24, radius: 0.05 }, [168, 200, 196], 1);
    paintMoon(pen, { x: width - 0.2, y: height * 0.24 - 0.045, radius: 0.014 }, [214, 190, 150], 1);
    paintMoon(pen, { x: width - 0.07, y: height * 0.78, radius: 0.024 }, [196, 150, 126], 1);
    within(pen, GIANT.world(width, height), () => {
      // The rings rise toward the far corner, and so show past the station on any screen.
      pen.rotate(width > height ? -0.42 : -0.62);
      paintRings(pen, TURN / 2);
      paintGlobe(pen, PLANET);
      paintRings(pen, 0);
    });
  },
};

/** The near half or the far one. */
function paintRings(pen: Pen, from: number): void {
  pen.save();
  pen.scale(1, RINGS.squash);
  paintHalo(pen, RINGS.inner, RINGS.outer, GROOVES, from, from + TURN / 2 + 0.001);
  pen.restore();
}
