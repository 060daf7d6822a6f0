import { blend, stretch, type Rgb } from '../bitmap.ts';
import { clouds, ease, mix } from '../noise.ts';
import { TURN, type Pen } from '../shapes.ts';
import { within, type Circle } from './theme-backdrop.ts';

export interface Globe {
  /** Samples a radius. The rim is drawn as a curve, so it stays sharp however large the sky. */
  readonly samples: number;
  readonly night: Rgb;
  /** Each of these is of a point on the unit sphere, with z toward the viewer. */
  readonly colourAt: (x: number, y: number, z: number) => Rgb;
  readonly daylightAt: (x: number, y: number, z: number) => number;
}

type Stop = readonly [at: number, colour: string];

/** Paints the unit circle as a lit sphere, from its top left as far as `right` and `bottom`. */
export function paintGlobe(pen: Pen, globe: Globe, right: number = 1, bottom: number = 1): void {
  const { samples, night, colourAt, daylightAt } = globe;
  const image = new ImageData(Math.ceil((1 + right) * samples), Math.ceil((1 + bottom) * samples));
  const { data, width, height } = image;
  for (let row = 0, i = 0; row < height; row++) {
    for (let column = 0; column < width; column++, i += 4) {
      const x = (column + 0.5) / samples - 1;
      const y = (row + 0.5) / samples - 1;
      const fromCentre = x * x + y * y;
      if (fromCentre > 1 + 4 / samples) continue;
      const z = Math.sqrt(Math.max(0, 1 - fromCentre));
      const day = daylightAt(x, y, z);
      const colour = day > 0 ? colourAt(x, y, z) : night;
      for (let channel = 0; channel < 3; channel++)
        data[i + channel] = mix(night[channel], colour[channel], day);
      data[i + 3] = 255;
    }
  }
  pen.save();
  pen.beginPath();
  pen.arc(0, 0, 1, 0, TURN);
  pen.clip();
  stretch(pen, image, -1, -1, width / samples, height / samples);
  pen.restore();
}

/** An airless ball of rock, lit from the left (-1) or the right (1). */
export function paintMoon(pen: Pen, place: Circle, rock: Rgb, sun: -1 | 1): void {
  const night: Rgb = [7, 12, 22];
  within(pen, place, () =>
    paintGlobe(pen, {
      samples: Math.ceil(place.radius * 1100),
      night,
      colourAt: (x, y, z) =>
        blend(
          rock,
          night,
          0.5 * ease(clouds((x * 4) / (1 + z) + rock[0], (y * 4) / (1 + z), 4) * 4 - 1.7),
        ),
      daylightAt: (x, y, z) => ease(0.25 + 0.75 * sun * x - 0.4 * y + 0.2 * z),
    }),
  );
}

/** A band round the origin, or an arc of one, whose colour changes from its inner edge to its outer. */
export function paintHalo(
  pen: Pen,
  inner: number,
  outer: number,
  stops: readonly Stop[],
  from: number = 0,
  to: number = TURN,
): void {
  const halo = pen.createRadialGradient(0, 0, inner, 0, 0, outer);
  for (const [at, colour] of stops) halo.addColorStop(at, colour);
  pen.beginPath();
  pen.arc(0, 0, outer, from, to);
  pen.arc(0, 0, inner, to, from, true);
  pen.fillStyle = halo;
  pen.fill();
}
