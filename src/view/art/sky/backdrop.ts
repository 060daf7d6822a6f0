import { glow } from '../things/sprite.ts';
import { stretch } from '../bitmap.ts';
import { clouds, dice, ease } from '../noise.ts';
import { paintPlanet } from './planet.ts';
import { disc, oval, type Pen } from '../shapes.ts';

/** Nebulae are soft, so this many samples along the longer side serve any screen. */
const NEBULA_SAMPLES = 220;
const STAR_COLOURS = ['#ffffff', '#bcd2ff', '#ffe6cc'];

/** Fills the canvas, in pixels, with deep space and the planet that the station orbits. */
export function paintSky(pen: Pen, width: number, height: number): void {
  const size = Math.sqrt(width * height);
  pen.save();
  paintNebulae(pen, width, height);
  const roll = dice(7);
  for (let i = 0; i < 700; i++) {
    const brightness = roll(0, 1) ** 4;
    pen.globalAlpha = 0.2 + 0.55 * brightness;
    const radius = Math.max(0.55, size * (0.0005 + 0.0007 * brightness));
    disc(pen, STAR_COLOURS[i % STAR_COLOURS.length], roll(0, width), roll(0, height), radius);
  }
  pen.restore();
  paintPlanet(pen, width, height, size * 0.44);
}

/** One soft star in the box from -0.5 to 0.5. */
export function paintStar(pen: Pen): void {
  glow('#5f74b0', 1).paint(pen);
  for (const angle of [0, Math.PI / 2]) oval(pen, '#dce8ff80', 0, 0, 0.48, 0.025, angle);
  disc(pen, '#dce8ff90', 0, 0, 0.16);
  disc(pen, '#ffffff', 0, 0, 0.1);
}

function paintNebulae(pen: Pen, width: number, height: number): void {
  const scale = NEBULA_SAMPLES / Math.max(width, height);
  const image = new ImageData(Math.ceil(width * scale), Math.ceil(height * scale));
  const { data, width: columns, height: rows } = image;
  for (let row = 0, i = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, i += 4) {
      const x = (column / NEBULA_SAMPLES) * 5;
      const y = (row / NEBULA_SAMPLES) * 5;
      const swirl = clouds(x + 20, y + 9, 3);
      const gas = clouds(x + swirl * 1.6, y + swirl * 1.6, 5);
      // The gas gathers along a band that climbs from violet on the left to teal on the right.
      const across = column / columns;
      const band = ease(1 - Math.abs(across * 0.75 + row / rows - 0.8 + (swirl - 0.5) * 0.7) * 1.5);
      const glow = ease((gas - 0.25) * 1.6) * (0.14 + 0.86 * band);
      const violet = glow * ease(1.15 - across * 1.3);
      const teal = glow - violet;
      data[i] = 5 + violet * 42 + teal * 6 + violet ** 3 * 34;
      data[i + 1] = 7 + violet * 15 + teal * 33 + teal ** 3 * 18;
      data[i + 2] = 18 + violet * 62 + teal * 62;
      data[i + 3] = 255;
    }
  }
  stretch(pen, image, 0, 0, width, height);
}
