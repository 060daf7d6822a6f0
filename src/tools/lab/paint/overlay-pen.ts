import { releaseCanvas } from '../../../view/art/bitmap.ts';
import type { Point } from '../../../pathfinding/index.ts';
import type { Pen } from '../../../view/art/shapes.ts';
import { standUp } from '../../../view/art/text.ts';
import type { TileArea } from '../../../view/art/tile-area.ts';
import type { ShownMap } from '../../console/console-host.ts';

export const INK = '#050914';

export type Colour = readonly [red: number, green: number, blue: number, alpha: number];

export interface Stroke {
  readonly colour: string;
  /** In page pixels, as are the dashes. */
  readonly width: number;
  readonly dashes?: readonly number[];
}

/** Draws on a pen whose unit is a tile, with lines and letters that keep their size at any zoom. */
export class OverlayPen {
  constructor(
    readonly pen: Pen,
    readonly shown: ShownMap,
    /** The tiles in view. */
    readonly area: TileArea,
    /** Page pixels a tile. */
    readonly zoom: number,
  ) {}

  eachCell(visit: (cell: number, x: number, y: number) => void): void {
    const { area, shown } = this;
    for (let y = area.top; y < area.bottom; y++) {
      const first = shown.cellAt(0, y)!;
      for (let x = area.left; x < area.right; x++) visit(first + x, x, y);
    }
  }

  /**
   * Fills cells with colours. It draws one image with a pixel per cell, because a rectangle per
   * cell is too slow on a large map.
   */
  tint(colourOf: (cell: number) => Colour | undefined): void {
    const { left, top, right, bottom } = this.area;
    if (right <= left || bottom <= top) return;
    const image = new ImageData(right - left, bottom - top);
    const { data, width, height } = image;
    this.eachCell((cell, x, y) => {
      const colour = colourOf(cell);
      const at = 4 * ((y - top) * width + x - left);
      if (colour) for (let part = 0; part < 4; part++) data[at + part] = colour[part];
    });
    const sheet = new OffscreenCanvas(width, height);
    sheet.getContext('2d')!.putImageData(image, 0, 0);
    this.pen.imageSmoothingEnabled = false;
    this.pen.drawImage(sheet, left, top);
    releaseCanvas(sheet);
  }

  /** Strokes a path with a dark outline, so that it shows on any ground. */
  stroke({ colour, width, dashes = [] }: Stroke, trace: (pen: Pen) => void): void {
    const { pen, zoom } = this;
    pen.beginPath();
    trace(pen);
    pen.setLineDash(dashes.map((length) => length / zoom));
    for (const [style, pixels] of [
      [`${INK}b0`, width + 1.5],
      [colour, width],
    ] as const) {
      pen.strokeStyle = style;
      pen.lineWidth = pixels / zoom;
      pen.stroke();
    }
  }

  lines(style: Stroke, lines: readonly (readonly Point[])[]): void {
    this.stroke(style, (pen) => {
      for (const line of lines) line.forEach(({ x, y }, i) => pen[i ? 'lineTo' : 'moveTo'](x, y));
    });
  }

  disc({ x, y }: Point, radius: number, fill: string, rim: Stroke): void {
    this.stroke(rim, (pen) => pen.arc(x, y, radius, 0, 2 * Math.PI));
    this.pen.fillStyle = fill;
    this.pen.fill();
  }

  text(words: string, at: Point, pixels: number, colour = '#fff'): void {
    const { pen, zoom } = this;
    // Browsers round tiny font sizes, so text is set in pixels and not in tiles.
    pen.save();
    standUp(pen, at);
    pen.scale(1 / zoom, 1 / zoom);
    pen.setLineDash([]);
    Object.assign(pen, { font: `600 ${pixels}px Oxanium`, textAlign: 'center', lineWidth: 2.5 });
    Object.assign(pen, { textBaseline: 'middle', strokeStyle: INK, fillStyle: colour });
    if (colour !== INK) pen.strokeText(words, 0, 1);
    pen.fillText(words, 0, 1);
    pen.restore();
  }
}

/** The three points of an arrow's head. */
export function barb(from: Point, tip: Point, size: number): Point[] {
  const angle = Math.atan2(from.y - tip.y, from.x - tip.x);
  const wing = (turn: number): Point => ({
    x: tip.x + size * Math.cos(angle + turn),
    y: tip.y + size * Math.sin(angle + turn),
  });
  return [wing(-0.55), tip, wing(0.55)];
}

/** The point so many tiles from one point toward another, and so many to the right of that line. */
export function toward(from: Point, to: Point, ahead: number, aside = 0): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + ahead * dx - aside * dy, y: from.y + ahead * dy + aside * dx };
}
