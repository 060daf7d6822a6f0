import { stretch } from '../bitmap.ts';
import { clouds, ease, mix } from '../noise.ts';
import { TURN, type Pen } from '../shapes.ts';

/** How far the centre lies left of and below the corner of the sky, in radii. */
const CENTRE_LEFT = 0.22;
const CENTRE_BELOW = 0.34;

/** Samples a radius. The rim is drawn as a curve, so it stays sharp however large the sky. */
const SAMPLES = 280;

const OCEAN = [14, 52, 112];
const LAND = [38, 92, 108];
const CLOUD = [150, 180, 216];
const HAZE = [72, 146, 226];
const NIGHT = [4, 8, 22];

/** Paints the part of a cloudy ocean world that rises into the corner at (right, bottom). */
export function paintPlanet(pen: Pen, right: number, bottom: number, radius: number): void {
  pen.save();
  pen.translate(right - radius * CENTRE_LEFT, bottom + radius * CENTRE_BELOW);
  pen.scale(radius, radius);
  paintHalo(pen, 0.99, 1.3, [
    [0, '#3d86e660'],
    [0.25, '#2a5cc022'],
    [1, '#2a5cc000'],
  ]);
  pen.save();
  pen.beginPath();
  pen.arc(0, 0, 1, 0, TURN);
  pen.clip();
  const image = surface();
  stretch(pen, image, -1, -1, image.width / SAMPLES, image.height / SAMPLES);
  pen.restore();
  paintHalo(pen, 0.96, 1.04, [
    [0, '#6db8ff00'],
    [0.38, '#7cc2ff58'],
    [0.5, '#b4e0ffc0'],
    [0.62, '#4f9cf458'],
    [1, '#3d86e600'],
  ]);
  pen.restore();
}

function paintHalo(
  pen: Pen,
  inner: number,
  outer: number,
  stops: readonly (readonly [number, string])[],
): void {
  const halo = pen.createRadialGradient(0, 0, inner, 0, 0, outer);
  for (const [at, colour] of stops) halo.addColorStop(at, colour);
  pen.beginPath();
  pen.arc(0, 0, outer, 0, TURN);
  pen.arc(0, 0, inner, TURN, 0, true);
  pen.fillStyle = halo;
  pen.fill();
}

function surface(): ImageData {
  const image = new ImageData(
    Math.ceil((1 + CENTRE_LEFT) * SAMPLES),
    Math.ceil((1 - CENTRE_BELOW) * SAMPLES),
  );
  const { data, width, height } = image;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const x = column / SAMPLES - 1;
      const y = row / SAMPLES - 1;
      const fromCentre = x * x + y * y;
      if (fromCentre > 1.03) continue;
      const z = Math.sqrt(Math.max(0, 1 - fromCentre));
      // A stereographic map crowds the weather toward the rim, as a globe does.
      const u = (x / (1 + z)) * 7;
      const v = (y / (1 + z)) * 7;
      const ground = clouds(u + 31, v + 14, 4);
      const land = ease((ground - 0.53) * 22);
      const cloud = ease(
        (clouds((u - v) * 0.9 + ground * 2.6, (u + v) * 1.9 + ground * 2.6, 5) - 0.46) * 3.4,
      );
      const haze = (1 - z) ** 2.5 * 0.85;
      const day = ease(0.28 - 0.62 * x - 0.6 * y - 0.42 * z);
      const i = (row * width + column) * 4;
      for (let channel = 0; channel < 3; channel++) {
        const lit = mix(mix(OCEAN[channel], LAND[channel], land), CLOUD[channel], cloud);
        data[i + channel] = mix(NIGHT[channel], mix(lit, HAZE[channel], haze), day * 0.88);
      }
      data[i + 3] = 255;
    }
  }
  return image;
}
