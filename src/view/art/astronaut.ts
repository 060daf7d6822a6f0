import { PALETTE } from './palette.ts';
import { box, disc, fade, line, orb, oval, polygon, ring, type Pen } from './shapes.ts';

/** A dark edge keeps the white suit clear of a pale floor. */
const INK = '#141b30';
const EDGE = 0.022;
const SUIT = '#f6f9ff';
const SUIT_SHADE = '#bcc8e0';
const GEAR = '#5d6c92';

/** A floating figure in tile units, centred on the origin with its head toward -y. */
export function paintAstronaut(pen: Pen): void {
  for (const side of [-1, 1]) paintThruster(pen, side * 0.19);
  // The limbs are uneven on purpose: a symmetrical figure stands, and this one drifts.
  paintLimb(pen, 0.115, [-0.06, 0.16, -0.08, 0.27, -0.07, 0.37]);
  paintLimb(pen, 0.115, [0.06, 0.16, 0.09, 0.24, 0.085, 0.325]);
  paintLimb(pen, 0.09, [-0.11, -0.02, -0.205, 0.015, -0.275, 0.06]);
  paintLimb(pen, 0.09, [0.11, -0.02, 0.215, -0.02, 0.275, -0.095]);
  inkedBox(
    pen,
    fade(pen, -0.13, 0, 0.13, 0.1, [SUIT, SUIT, SUIT_SHADE]),
    -0.13,
    -0.09,
    0.26,
    0.29,
    0.09,
  );
  box(pen, GEAR, -0.125, 0.125, 0.25, 0.03);
  box(pen, '#26324f', -0.075, 0.01, 0.15, 0.09, 0.025);
  box(pen, PALETTE.you, -0.055, 0.033, 0.07, 0.044, 0.015);
  disc(pen, SUIT, 0.043, 0.055, 0.016);
  paintHelmet(pen);
}

/** A soft radial glow in the box from -0.5 to 0.5, in any opaque CSS colour. */
export function paintGlow(pen: Pen, colour: string): void {
  // Reading a colour back from a canvas spells it as #rrggbb, which can take an alpha.
  pen.fillStyle = colour;
  const hex = pen.fillStyle;
  orb(
    pen,
    ['ff', 'b8', '68', '30', '0e', '00'].map((alpha) => hex + alpha),
    0,
    0,
    0.5,
  );
}

function paintThruster(pen: Pen, x: number): void {
  polygon(pen, GEAR, [x - 0.04, 0.14, x + 0.04, 0.14, x + 0.07, 0.25, x - 0.07, 0.25]);
  oval(pen, PALETTE.you, x, 0.235, 0.048, 0.022, 0);
  inkedBox(
    pen,
    fade(pen, x - 0.06, 0, x + 0.06, 0, ['#a9b6d3', GEAR]),
    x - 0.06,
    -0.14,
    0.12,
    0.3,
    0.05,
  );
}

function paintLimb(pen: Pen, width: number, joints: readonly number[]): void {
  const [, , midX, midY, endX, endY] = joints;
  line(pen, INK, width + 2 * EDGE, joints);
  line(pen, SUIT_SHADE, width, joints);
  line(
    pen,
    SUIT,
    width * 0.68,
    joints.map((value) => value - 0.012),
  );
  disc(pen, PALETTE.you, endX + (midX - endX) * 0.3, endY + (midY - endY) * 0.3, width / 2);
  disc(pen, INK, endX, endY, width * 0.52 + EDGE);
  disc(pen, '#dde5f4', endX, endY, width * 0.52);
}

function paintHelmet(pen: Pen): void {
  const y = -0.225;
  inkedBox(pen, PALETTE.you, -0.215, y - 0.045, 0.43, 0.11, 0.035);
  disc(pen, INK, 0, y, 0.19 + EDGE);
  disc(pen, fade(pen, -0.13, y - 0.15, 0.13, y + 0.17, ['#ffffff', SUIT, SUIT_SHADE]), 0, y, 0.19);
  box(pen, INK, -0.148, y - 0.105, 0.296, 0.225, 0.11);
  const visor = fade(pen, 0, y - 0.09, 0, y + 0.105, ['#0d2f58', '#1592c4', PALETTE.you]);
  box(pen, visor, -0.132, y - 0.09, 0.264, 0.195, 0.096);
  oval(pen, '#ffffffe8', -0.06, y - 0.035, 0.044, 0.024, -0.6);
  ring(pen, '#ffffff90', 0.014, 0.03, y + 0.005, 0.075, 0.1, 1.2);
}

function inkedBox(
  pen: Pen,
  paint: string | CanvasGradient,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  box(pen, INK, x - EDGE, y - EDGE, width + 2 * EDGE, height + 2 * EDGE, radius + EDGE);
  box(pen, paint, x, y, width, height, radius);
}

/** A dark pool with a cyan rim, 1.4 in radius, that lifts the white suit off any floor. */
export function paintHalo(pen: Pen): void {
  const halo = pen.createRadialGradient(0, 0, 0, 0, 0, 1.4);
  halo.addColorStop(0, '#04121ccc');
  halo.addColorStop(0.4, '#06283a88');
  halo.addColorStop(0.5, `${PALETTE.you}99`);
  halo.addColorStop(0.62, `${PALETTE.you}33`);
  halo.addColorStop(1, `${PALETTE.you}00`);
  pen.fillStyle = halo;
  pen.fillRect(-1.4, -1.4, 2.8, 2.8);
}
