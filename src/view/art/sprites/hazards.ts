import { dice } from '../noise.ts';
import { INK, PALETTE, TERRAIN_COLOUR } from '../palette.ts';
import { box, disc, fade, line, polygon, ring, TURN, type Pen } from '../shapes.ts';
import { LEGIBLE, type Sprite } from './sprite.ts';

const ACID = PALETTE.radiation;
const SCORCHED = '#17230a';
const DEBRIS_RADIUS = 0.33;

function paintTrefoil(pen: Pen, colour: string, radius: number): void {
  disc(pen, colour, 0, 0, radius * 0.19);
  for (let from = 0; from < TURN; from += TURN / 3) {
    ring(pen, colour, radius * 0.68, 0, 0, radius * 0.66, from + TURN / 6, from + TURN / 3);
  }
}

/** Hot is a dark symbol on a bright tile, and cold a dim symbol on a dark one. */
export function radiation(look: 'steady' | 'hot' | 'cold'): Sprite {
  const paint = (pen: Pen): void => {
    if (look === 'cold') {
      box(pen, '#10170cd0', -0.46, -0.46, 0.92, 0.92, 0.24);
      return paintTrefoil(pen, `${ACID}90`, 0.25);
    }
    const acid = fade(pen, 0, -0.5, 0, 0.5, ['#cdf95ad8', '#86bd1cd8']);
    box(pen, acid, -0.46, -0.46, 0.92, 0.92, look === 'hot' ? 0.24 : 0.08);
    paintTrefoil(pen, SCORCHED, look === 'hot' ? 0.25 : 0.35);
  };
  return { name: `radiation ${look}`, span: 1, paint };
}

/** A leak that the Janitor has cleaned: a wet patch, with a trace of the symbol and a gleam. */
export const SCRUBBED: Sprite = {
  name: 'scrubbed',
  span: 1,
  paint(pen) {
    box(pen, TERRAIN_COLOUR.plating, -0.5, -0.5, 1, 1);
    box(pen, '#ffffff38', -0.46, -0.46, 0.92, 0.92, 0.16);
    paintTrefoil(pen, '#ffffff40', 0.3);
    for (const [x, y, size] of [
      [0.2, -0.2, 0.2],
      [-0.24, 0.22, 0.13],
    ]) {
      const waist = size / 4;
      // prettier-ignore
      polygon(pen, '#ffffff', [
        x, y - size, x + waist, y - waist, x + size, y, x + waist, y + waist,
        x, y + size, x - waist, y + waist, x - size, y, x - waist, y - waist,
      ]);
    }
    ring(pen, PALETTE.janitor, 0.03, -0.24, -0.22, 0.08);
    ring(pen, PALETTE.janitor, 0.03, 0.27, 0.26, 0.06);
  },
};

/** A ring that runs down clockwise. `left` is the share of the time until the tile flips. */
export function dial(left: number, isHot: boolean): Sprite {
  const paint = (pen: Pen): void => {
    const colour = isHot ? SCORCHED : ACID;
    ring(pen, `${colour}38`, 0.08, 0, 0, 0.36);
    ring(pen, colour, 0.08, 0, 0, 0.36, TURN * (0.75 - left), TURN * 0.75);
  };
  return { name: `dial ${left} ${isHot}`, span: 0.84, paint };
}

/** Worn by one of the crew whom radiation has killed. */
export const DOSE_BADGE: Sprite = {
  name: 'dose badge',
  span: 0.6,
  legibleAt: LEGIBLE.mark,
  paint(pen) {
    disc(pen, INK, 0, 0, 0.28);
    ring(pen, PALETTE.danger, 0.05, 0, 0, 0.25);
    paintTrefoil(pen, ACID, 0.19);
  },
};

/** A torn piece of hull, glowing at its edge. */
export function shard(variant: number): Sprite {
  const paint = (pen: Pen): void => {
    const roll = dice(variant);
    const corners = Array.from({ length: 7 }, (_, i) => {
      const angle = ((i + roll(-0.25, 0.25)) * TURN) / 7;
      const reach = (DEBRIS_RADIUS - 0.02) * (i % 3 === 1 ? roll(0.6, 0.75) : 1);
      return [reach * Math.cos(angle), reach * Math.sin(angle)];
    });
    const edge = [...corners, corners[0]].flat();
    line(pen, INK, 0.1, edge);
    corners.forEach((corner, i) => {
      const face = ['#c9b4b8', '#8f7680', '#5c4856', '#a8909a'][i % 4];
      polygon(pen, face, [0.04, -0.03, ...corner, ...corners[(i + 1) % corners.length]]);
    });
    line(pen, PALETTE.danger, 0.06, edge);
  };
  return { name: `shard ${variant}`, span: 0.9, paint };
}

/** The way that debris is going. It points east. */
export const DEBRIS_ARROW: Sprite = {
  name: 'debris arrow',
  span: 0.5,
  paint(pen) {
    const points = [-0.07, -0.14, 0.08, 0, -0.07, 0.14];
    line(pen, `${INK}a0`, 0.13, points);
    line(pen, PALETTE.danger, 0.075, points);
  },
};

/** The track between two tiles' centres, running east. */
export const TRACK: Sprite = {
  name: 'track',
  span: 1,
  paint(pen) {
    for (const x of [-0.36, 0.14]) {
      line(pen, `${INK}70`, 0.12, [x, 0, x + 0.22, 0]);
      line(pen, PALETTE.danger, 0.06, [x, 0, x + 0.22, 0]);
    }
  },
};

/** The floor that debris sweeps, where nobody can stop. */
export const SWEPT: Sprite = {
  name: 'swept',
  span: 1,
  isSoft: true,
  paint: (pen) => box(pen, '#3c081478', -0.5, -0.5, 1, 1),
};
