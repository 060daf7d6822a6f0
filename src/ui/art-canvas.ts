import { releaseCanvas } from '../view/art/bitmap.ts';
import type { Pen } from '../view/art/shapes.ts';
import type { Sprite } from '../view/art/sprites/sprite.ts';
import { element } from './dom.ts';

const artCanvases = new WeakSet<HTMLCanvasElement>();
let removalObserver: MutationObserver | undefined;

/**
 * The game's art as an element. It is only a picture, so its meaning goes beside it in words.
 * Its pixels are freed when it leaves the page, so it cannot be shown a second time.
 */
export function artCanvas(
  className: string,
  width: number,
  height: number,
  paint: (pen: Pen) => void,
): HTMLCanvasElement {
  const canvas = element('canvas', { className, width, height, ariaHidden: 'true' });
  paint(canvas.getContext('2d')!);
  artCanvases.add(canvas);
  removalObserver ??= new MutationObserver(releaseRemoved);
  removalObserver.observe(document.body, { childList: true, subtree: true });
  return canvas;
}

export function copyArtCanvas(source: HTMLCanvasElement): HTMLCanvasElement {
  return artCanvas(source.className, source.width, source.height, (pen) =>
    pen.drawImage(source, 0, 0),
  );
}

function releaseRemoved(changes: MutationRecord[]): void {
  for (const node of changes.flatMap(({ removedNodes }) => [...removedNodes])) {
    if (!(node instanceof Element) || node.isConnected) continue;
    for (const each of [node, ...node.querySelectorAll('canvas')])
      if (each instanceof HTMLCanvasElement && artCanvases.has(each)) releaseCanvas(each);
  }
}

/** A sprite on a square of `side` pixels. */
export function portrait(className: string, sprite: Sprite, side: number): HTMLCanvasElement {
  return artCanvas(className, side, side, (pen) => {
    pen.translate(side / 2, side / 2);
    pen.scale(side / sprite.span, side / sprite.span);
    sprite.paint(pen);
  });
}
