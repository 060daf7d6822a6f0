import { releaseCanvas, scratchPen } from '../bitmap.ts';
import { crewLook } from '../crew-looks.ts';
import { INK, PALETTE } from '../palette.ts';
import { box, disc, line, orb, polygon, ring, TURN, type Pen } from '../shapes.ts';
import { write } from '../text.ts';
import { fourWays, LEGIBLE, type Sprite } from './sprite.ts';

/** A word or a number in a dark pill. */
export function tag(text: string, colour: string): Sprite {
  const width = 0.3 + 0.27 * text.length;
  const paint = (pen: Pen): void => {
    box(pen, colour, -width / 2, -0.27, width, 0.54, 0.27);
    box(pen, '#080d1c', 0.03 - width / 2, -0.24, width - 0.06, 0.48, 0.24);
    write(pen, colour, text, [0, 0], 0.42, width - 0.26);
  };
  const name = `tag ${text} ${colour}`;
  return { name, span: width + 0.1, height: 0.64, legibleAt: LEGIBLE.mark, paint };
}

/** The four corners round whatever can be clicked. */
export function brackets(colour: string): Sprite {
  const corner = [0.3, -0.52, 0.46, -0.52, 0.52, -0.46, 0.52, -0.3];
  const paint = (pen: Pen): void =>
    fourWays(pen, () => {
      line(pen, `${INK}b0`, 0.12, corner);
      line(pen, colour, 0.06, corner);
    });
  return { name: `brackets ${colour}`, span: 1.2, paint };
}

/** A glowing ring that picks one thing out. */
export function spotlight(colour: string): Sprite {
  const paint = (pen: Pen): void => {
    ring(pen, `${colour}40`, 0.42, 0, 0, 0.95);
    ring(pen, INK, 0.2, 0, 0, 0.9);
    ring(pen, colour, 0.12, 0, 0, 0.9);
  };
  return { name: `spotlight ${colour}`, span: 2.4, paint };
}

export function sparks(colour: string): Sprite {
  const paint = (pen: Pen): void => {
    ring(pen, colour, 0.035, 0, 0, 0.36);
    for (let ray = 0; ray < 12; ray++) {
      pen.rotate(TURN / 12);
      if (ray % 2) disc(pen, '#ffffff', 0.5, 0, 0.028);
      else line(pen, colour, 0.04, [0.45, 0, 0.6, 0]);
    }
  };
  return { name: `sparks ${colour}`, span: 1.3, paint };
}

/** A whole ring for a click that is accepted. A refused one is broken, and crossed out. */
export function clickRing(accepted: boolean): Sprite {
  const paint = (pen: Pen): void => {
    if (accepted) return ring(pen, PALETTE.you, 0.09, 0, 0, 1);
    fourWays(pen, () => {
      ring(pen, PALETTE.danger, 0.11, 0, 0, 1, -0.4, 0.4);
      line(pen, PALETTE.danger, 0.13, [0.35, 0.35, 0.85, 0.85]);
    });
  };
  return { name: `click ${accepted}`, span: 2.2, legibleAt: LEGIBLE.mark, paint };
}

/** A name in a dark pill, after the emblem that is on its owner's suit and route. */
export function nameTag(name: string, member: number): Sprite {
  const { colour, emblem } = crewLook(member);
  const width = 0.56 + 0.18 * Math.min(name.length, 10);
  const paint = (pen: Pen): void => {
    box(pen, '#080d1cd8', -width / 2, -0.2, width, 0.4, 0.2);
    write(pen, colour, name, [0.14, 0], 0.31, width - 0.48);
    pen.translate(0.22 - width / 2, 0);
    polygon(
      pen,
      colour,
      emblem.map((value) => 0.1 * value),
    );
  };
  return {
    name: `name ${name} ${member}`,
    span: width,
    height: 0.44,
    legibleAt: LEGIBLE.name,
    paint,
  };
}

/** A sprite with a coloured glow that follows its shape. */
export function withAura({ name, span, paint }: Sprite, colour: string): Sprite {
  const paintAura = (pen: Pen): void =>
    withShapeOf(pen, paint, (shape) => {
      // A shadow's blur is in pixels, whatever the pen's scale.
      const pixels = pen.getTransform().a;
      pen.resetTransform();
      pen.shadowColor = colour;
      for (const blur of [0.12, 0.06, 0.04]) {
        pen.shadowBlur = blur * pixels;
        pen.drawImage(shape, 0, 0);
      }
    });
  return { name: `aura ${name}`, span: span + 0.1, paint: paintAura };
}

/**
 * The dark patch behind a figure, which makes it stand out on any floor. It is not a part of the
 * figure's sprite, because without a GPU a turned image takes ten times as long to draw.
 */
export const FIGURE_BACKING = darkPatch('figure backing', 1.6, [
  'e8',
  'e0',
  'c8',
  '88',
  '40',
  '14',
  '00',
]);

/** The shadow that a sprite casts on the floor far below it. */
export function shadowOf({ name, span, paint }: Sprite): Sprite {
  const paintShadow = (pen: Pen): void =>
    withShapeOf(pen, paint, (shape) => {
      pen.shadowColor = '#050814';
      pen.shadowBlur = 0.09 * pen.getTransform().a;
      // The shape is drawn off the canvas, so that only its shadow falls on it.
      pen.shadowOffsetX = shape.width;
      pen.resetTransform();
      pen.drawImage(shape, -shape.width, 0);
    });
  return { name: `shadow ${name}`, span, isSoft: true, paint: paintShadow };
}

/** Lends `use` a canvas like the pen's own, on which `paint` has been run. */
function withShapeOf(pen: Pen, paint: Sprite['paint'], use: (shape: Pen['canvas']) => void): void {
  const shape = scratchPen(pen.canvas.width, pen.canvas.height);
  shape.setTransform(pen.getTransform());
  paint(shape);
  use(shape.canvas);
  releaseCanvas(shape.canvas);
}

/** A dark disc with a coloured rim, which makes what is on it stand out on any floor. */
export function halo(colour: string): Sprite {
  const pool = ['#080e1ccc', '#080e1cc0', '#0a1222b0', '#0c162898'];
  const rim = ['99', '38', '20', '10', '00'].map((alpha) => colour + alpha);
  const paint = (pen: Pen): void => orb(pen, [...pool, ...rim], 0, 0, 1.4);
  return { name: `halo ${colour}`, span: 2.8, isSoft: true, paint };
}

/** A patch of shadow, without which a bright thing on a lit floor would differ from it only in hue. */
export const SHADE = darkPatch('shade', 1.9, ['d8', 'd0', 'c0', '70', '00']);

/** `alphas` are in hexadecimal, from the middle outward. */
function darkPatch(name: string, span: number, alphas: readonly string[]): Sprite {
  const colours = alphas.map((alpha) => `#080e1c${alpha}`);
  return { name, span, isSoft: true, paint: (pen) => orb(pen, colours, 0, 0, span / 2) };
}

/** The edge of a sprite in one colour, with only a hint of what is inside. */
export function outline({ name, span, paint }: Sprite, colour: string): Sprite {
  const trace = (pen: Pen): void =>
    withShapeOf(pen, paint, (shape) => {
      const stamp = (x: number, y: number): void =>
        pen.drawImage(shape, x - span / 2, y - span / 2, span, span);
      for (let angle = 0; angle < TURN; angle += TURN / 12) {
        stamp(0.055 * Math.cos(angle), 0.055 * Math.sin(angle));
      }
      pen.globalCompositeOperation = 'source-in';
      box(pen, colour, -span / 2, -span / 2, span, span);
      pen.globalCompositeOperation = 'destination-out';
      stamp(0, 0);
      pen.globalCompositeOperation = 'source-over';
      pen.globalAlpha = 0.3;
      stamp(0, 0);
      // A pool of shade behind it keeps the line clear of a lit floor.
      pen.globalCompositeOperation = 'destination-over';
      pen.globalAlpha = 1;
      orb(pen, [`${INK}20`, `${INK}50`, `${INK}70`, `${INK}00`], 0, 0, span / 2);
    });
  return { name: `outline ${name} ${colour}`, span, paint: trace };
}

export const WARNING: Sprite = {
  name: 'warning',
  span: 0.52,
  legibleAt: LEGIBLE.mark,
  paint(pen) {
    pen.scale(0.75, 0.75);
    const triangle = [0, -0.2, 0.22, 0.18, -0.22, 0.18, 0, -0.2];
    line(pen, INK, 0.18, triangle);
    line(pen, PALETTE.danger, 0.1, triangle);
    pen.fillStyle = PALETTE.danger;
    pen.fill();
    line(pen, '#ffffff', 0.065, [0, -0.09, 0, 0.04]);
    disc(pen, '#ffffff', 0, 0.14, 0.038);
  },
};
