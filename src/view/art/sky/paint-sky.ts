import type { Theme } from '../../../station/theme.ts';
import { dice } from '../noise.ts';
import { disc, oval, type Pen } from '../shapes.ts';
import { glow } from '../sprites/sprite.ts';
import { ECLIPSE } from './eclipse.ts';
import { GIANT } from './gas-giant.ts';
import { HOME } from './home-planet.ts';
import { paintNebula } from './nebula.ts';
import type { ThemeBackdrop } from './theme-backdrop.ts';

const BACKDROPS: Record<Theme, ThemeBackdrop> = { home: HOME, giant: GIANT, eclipse: ECLIPSE };

const STAR_COLOURS = ['#ffffff', '#bcd2ff', '#ffe6cc'];

/** Fills the canvas, in pixels, with deep space and whatever the station orbits. */
export function paintSky(pen: Pen, theme: Theme, width: number, height: number): void {
  const { nebula, paint } = BACKDROPS[theme];
  const size = Math.sqrt(width * height);
  pen.save();
  paintNebula(pen, nebula, width, height);
  const roll = dice(nebula.seed);
  for (let i = 0; i < 700; i++) {
    const brightness = roll(0, 1) ** 4;
    pen.globalAlpha = 0.2 + 0.55 * brightness;
    const radius = Math.max(0.55, size * (0.0005 + 0.0007 * brightness));
    disc(pen, STAR_COLOURS[i % STAR_COLOURS.length], roll(0, width), roll(0, height), radius);
  }
  pen.globalAlpha = 1;
  pen.scale(size, size);
  paint(pen, width / size, height / size);
  pen.restore();
}

/** One soft star in the box from -0.5 to 0.5. */
export function paintStar(pen: Pen): void {
  glow('#5f74b0', 1).paint(pen);
  for (const angle of [0, Math.PI / 2]) oval(pen, '#dce8ff80', 0, 0, 0.48, 0.025, angle);
  disc(pen, '#dce8ff90', 0, 0, 0.16);
  disc(pen, '#ffffff', 0, 0, 0.1);
}

/** Whether a point of the canvas lies on the world in the sky, which a star must pass behind. */
export function isOccluded(
  theme: Theme,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  const size = Math.sqrt(width * height);
  const world = BACKDROPS[theme].world(width / size, height / size);
  return Math.hypot(x / size - world.x, y / size - world.y) < world.radius;
}
