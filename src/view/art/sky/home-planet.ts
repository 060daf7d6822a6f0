import { blend, type Rgb } from '../bitmap.ts';
import { clouds, ease } from '../noise.ts';
import { paintGlobe, paintHalo, paintMoon, type Globe } from './globe.ts';
import { within, type ThemeBackdrop } from './theme-backdrop.ts';

const RADIUS = 0.52;
/** How far the centre lies left of and below the corner of the sky, in radii. */
const CENTRE_LEFT = 0.22;
const CENTRE_BELOW = 0.34;

const OCEAN: Rgb = [16, 62, 134];
const LAND: Rgb = [52, 110, 108];
const CLOUD: Rgb = [176, 202, 232];
const HAZE: Rgb = [84, 158, 236];

const PLANET: Globe = {
  samples: 280,
  night: [4, 8, 22],
  colourAt(x, y, z) {
    // A stereographic map crowds the weather toward the rim, as a globe does.
    const u = (x / (1 + z)) * 7;
    const v = (y / (1 + z)) * 7;
    const ground = clouds(u + 31, v + 14, 4);
    const weather = clouds((u - v) * 0.9 + ground * 2.6, (u + v) * 1.9 + ground * 2.6, 5);
    const surface = blend(OCEAN, LAND, ease((ground - 0.53) * 22));
    return blend(blend(surface, CLOUD, ease((weather - 0.46) * 3.4)), HAZE, (1 - z) ** 2.5 * 0.85);
  },
  daylightAt: (x, y, z) => 0.88 * ease(0.28 - 0.62 * x - 0.6 * y - 0.42 * z),
};

/** Morning over a cloudy ocean world, and its moon. */
export const HOME: ThemeBackdrop = {
  nebula: {
    seed: 0,
    empty: [4, 8, 22],
    left: [32, 26, 96],
    right: [6, 46, 88],
    course: [0.8, 0.05],
  },
  world: (width, height) => ({
    x: width - RADIUS * CENTRE_LEFT,
    y: height + RADIUS * CENTRE_BELOW,
    radius: RADIUS,
  }),
  paint(pen, width, height) {
    paintMoon(pen, { x: 0.055, y: height * 0.82, radius: 0.03 }, [186, 196, 218], -1);
    within(pen, HOME.world(width, height), () => {
      paintHalo(
        pen,
        0.99,
        1.25,
        [
          [0, '#3d86e670'],
          [0.25, '#2a5cc028'],
          [1, '#2a5cc000'],
        ],
        Math.PI,
        5.1,
      );
      paintGlobe(pen, PLANET, CENTRE_LEFT, -CENTRE_BELOW);
      paintHalo(pen, 0.96, 1.04, [
        [0, '#6db8ff00'],
        [0.38, '#7cc2ff58'],
        [0.5, '#b4e0ffc0'],
        [0.62, '#4f9cf458'],
        [1, '#3d86e600'],
      ]);
    });
  },
};
