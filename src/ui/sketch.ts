import type { Pen } from '../view/art/shapes.ts';
import type { Sprite } from '../view/art/things/sprite.ts';
import { element } from './dom.ts';

/** The game's art as an element. It is only a picture, so its meaning goes beside it in words. */
export function sketch(
  className: string,
  width: number,
  height: number,
  paint: (pen: Pen) => void,
): HTMLCanvasElement {
  const canvas = element('canvas', { className, width, height, ariaHidden: 'true' });
  paint(canvas.getContext('2d')!);
  return canvas;
}

/** A sprite on a square of `side` pixels. */
export function portrait(className: string, sprite: Sprite, side: number): HTMLCanvasElement {
  return sketch(className, side, side, (pen) => {
    pen.translate(side / 2, side / 2);
    pen.scale(side / sprite.span, side / sprite.span);
    sprite.paint(pen);
  });
}
