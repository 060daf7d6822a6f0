import { crewLook } from '../crew-looks.ts';
import { INK, PALETTE } from '../palette.ts';
import { box, disc, fade, line, oval, polygon, ring, TURN, type Pen } from '../shapes.ts';
import { EDGE, inkedBox, type Sprite } from './sprite.ts';

const GEAR = '#5d6c92';

/** The number of drawings in one cycle of drifting limbs. */
export const DRIFT_FRAMES = 16;

/** The astronaut, or one of the crew by their place in the level's list. */
export type Wearer = 'you' | number;

interface Outfit {
  readonly cloth: string;
  readonly shade: string;
  readonly helmet: string;
  readonly trim: string;
  readonly visor: readonly string[];
  readonly emblem?: readonly number[];
}

function outfitOf(wearer: Wearer): Outfit {
  if (wearer === 'you') {
    const cloth = '#f6f9ff';
    return {
      cloth,
      shade: '#bcc8e0',
      helmet: cloth,
      trim: PALETTE.you,
      visor: ['#0d2f58', '#1592c4'],
    };
  }
  const look = crewLook(wearer);
  return { ...look, cloth: look.colour, trim: '#ffe2b8', visor: ['#2a1430', '#8a3d1e'] };
}

/**
 * The joints of the two legs and two arms in each posture. A symmetrical figure seems to stand, and
 * an uneven one to drift.
 */
const LIMBS = {
  afloat: [
    [-0.06, 0.16, -0.13, 0.28, -0.1, 0.41],
    [0.06, 0.16, 0.17, 0.24, 0.13, 0.35],
    [-0.11, -0.02, -0.25, -0.01, -0.33, -0.13],
    [0.11, -0.02, 0.24, 0.02, 0.35, 0],
  ],
  gliding: [
    [-0.06, 0.16, -0.06, 0.3, -0.05, 0.44],
    [0.06, 0.16, 0.08, 0.28, 0.06, 0.39],
    [-0.11, -0.02, -0.23, -0.14, -0.24, -0.33],
    [0.11, -0.02, 0.21, 0.07, 0.25, 0.19],
  ],
  cheering: [
    [-0.06, 0.16, -0.12, 0.26, -0.17, 0.35],
    [0.06, 0.16, 0.12, 0.26, 0.17, 0.35],
    [-0.11, -0.02, -0.26, -0.1, -0.35, -0.3],
    [0.11, -0.02, 0.26, -0.1, 0.35, -0.3],
  ],
  limp: [
    [-0.06, 0.16, -0.02, 0.27, 0.05, 0.36],
    [0.06, 0.16, 0.16, 0.23, 0.2, 0.33],
    [-0.11, -0.02, -0.17, 0.08, -0.15, 0.18],
    [0.11, -0.02, 0.22, 0.03, 0.31, 0.1],
  ],
} as const;

/** A figure with its head toward -y. `frame` counts up to `DRIFT_FRAMES`, and moves its limbs. */
export function suit(wearer: Wearer, posture: keyof typeof LIMBS, frame = 0): Sprite {
  const paint = (pen: Pen): void => {
    const outfit = outfitOf(wearer);
    const { cloth, shade, trim, emblem } = outfit;
    pen.scale(1.25, 1.25);
    for (const side of [-1, 1]) paintThruster(pen, outfit, side * 0.17);
    LIMBS[posture].forEach((joints, i) => {
      const phase = (TURN * frame) / DRIFT_FRAMES + 2.1 * i;
      paintLimb(pen, outfit, i < 2 ? 0.115 : 0.09, swung(joints, 0.24 * Math.sin(phase)));
    });
    inkedBox(
      pen,
      fade(pen, -0.13, 0, 0.13, 0.1, [cloth, cloth, shade]),
      -0.13,
      -0.09,
      0.26,
      0.29,
      0.09,
    );
    box(pen, GEAR, -0.125, 0.125, 0.25, 0.03);
    if (emblem) {
      polygon(
        pen,
        INK,
        emblem.map((value, i) => 0.07 * value + (i % 2) * 0.05),
      );
    } else {
      box(pen, '#26324f', -0.075, 0.01, 0.15, 0.09, 0.025);
      box(pen, trim, -0.055, 0.033, 0.07, 0.044, 0.015);
      disc(pen, cloth, 0.043, 0.055, 0.016);
    }
    if (posture === 'limp') pen.rotate(0.3);
    paintHelmet(pen, outfit, posture === 'limp');
  };
  return { name: `suit ${wearer} ${posture} ${frame}`, span: 1.4, paint };
}

/** Turns a limb about its first joint. */
function swung([x0, y0, ...rest]: readonly number[], angle: number): number[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const joints = [x0, y0];
  for (let i = 0; i < rest.length; i += 2) {
    const [x, y] = [rest[i] - x0, rest[i + 1] - y0];
    joints.push(x0 + x * cos - y * sin, y0 + x * sin + y * cos);
  }
  return joints;
}

function paintThruster(pen: Pen, { trim }: Outfit, x: number): void {
  polygon(pen, GEAR, [x - 0.04, 0.07, x + 0.04, 0.07, x + 0.07, 0.18, x - 0.07, 0.18]);
  oval(pen, trim, x, 0.165, 0.048, 0.022, 0);
  inkedBox(
    pen,
    fade(pen, x - 0.06, 0, x + 0.06, 0, ['#a9b6d3', GEAR]),
    x - 0.06,
    -0.14,
    0.12,
    0.23,
    0.05,
  );
}

function paintLimb(
  pen: Pen,
  { cloth, shade, trim }: Outfit,
  width: number,
  joints: readonly number[],
): void {
  const [, , midX, midY, endX, endY] = joints;
  line(pen, INK, width + 2 * EDGE, joints);
  line(pen, shade, width, joints);
  line(
    pen,
    cloth,
    width * 0.68,
    joints.map((value) => value - 0.012),
  );
  disc(pen, trim, endX + (midX - endX) * 0.3, endY + (midY - endY) * 0.3, width / 2);
  disc(pen, INK, endX, endY, width * 0.52 + EDGE);
  disc(pen, '#dde5f4', endX, endY, width * 0.52);
}

function paintHelmet(pen: Pen, { helmet, shade, trim, visor }: Outfit, isLimp: boolean): void {
  const y = -0.225;
  inkedBox(pen, trim, -0.215, y - 0.045, 0.43, 0.11, 0.035);
  disc(pen, INK, 0, y, 0.19 + EDGE);
  disc(
    pen,
    fade(pen, -0.13, y - 0.15, 0.13, y + 0.17, ['#ffffff', helmet, helmet, shade]),
    0,
    y,
    0.19,
  );
  box(pen, INK, -0.148, y - 0.105, 0.296, 0.225, 0.11);
  if (isLimp) {
    for (const side of [-0.06, 0.06])
      line(pen, '#e6ecf8', 0.035, [side, y - 0.05, -side, y + 0.07]);
    return;
  }
  box(
    pen,
    fade(pen, 0, y - 0.09, 0, y + 0.105, [...visor, trim]),
    -0.132,
    y - 0.09,
    0.264,
    0.195,
    0.096,
  );
  oval(pen, '#ffffffe8', -0.06, y - 0.035, 0.044, 0.024, -0.6);
  ring(pen, '#ffffff90', 0.014, 0.03, y + 0.005, 0.075, 0.1, 1.2);
}
