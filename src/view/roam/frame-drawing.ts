import type Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import { INK } from '../art/palette.ts';
import type { TileArea } from '../art/tile-area.ts';
import { SpritePool } from '../shared/sprite-pool.ts';
import { DEPTH } from '../shared/stage-sprite.ts';
import { colourNumber } from '../shared/scenes/textures.ts';
import type { Stage } from '../shared/stage.ts';

/** Flat shapes, which cost far less than sprites. Sizes are in tiles. */
class Shapes {
  readonly pen: Phaser.GameObjects.Graphics;

  constructor(scene: Phaser.Scene, depth: number) {
    this.pen = scene.add.graphics().setDepth(depth);
  }

  wash({ left, top, right, bottom }: TileArea, colour: string, alpha: number): void {
    this.pen.fillStyle(colourNumber(colour), alpha).fillRect(left, top, right - left, bottom - top);
  }

  square({ x, y }: Point, radius: number, colour: string): void {
    this.pen
      .fillStyle(colourNumber(colour))
      .fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** With a dark edge, which keeps it clear of any floor. */
  dot({ x, y }: Point, radius: number, colour: string): void {
    this.pen.fillStyle(colourNumber(INK)).fillCircle(x, y, 1.4 * radius);
    this.pen.fillStyle(colourNumber(colour)).fillCircle(x, y, radius);
  }

  /** The mark of a sealed bulkhead, which can be told by its shape without seeing colour. */
  cross({ x, y }: Point, arm: number, colour: string): void {
    this.pen.lineStyle(0.7 * arm, colourNumber(colour));
    for (const rise of [arm, -arm]) this.pen.lineBetween(x - arm, y - rise, x + arm, y + rise);
  }

  /** A pod, as a triangle that points up. */
  pod({ x, y }: Point, radius: number, colour: string): void {
    const [top, bottom] = [y - 1.3 * radius, y + radius];
    this.pen
      .fillStyle(colourNumber(colour))
      .fillTriangle(x, top, x + radius, bottom, x - radius, bottom);
  }

  ring({ x, y }: Point, radius: number, width: number, colour: string, alpha: number): void {
    this.pen.lineStyle(width, colourNumber(colour), alpha).strokeCircle(x, y, radius);
  }

  line(points: readonly Point[], width: number, colour: string, alpha: number): void {
    this.pen.lineStyle(width, colourNumber(colour), alpha).beginPath();
    for (const { x, y } of points) this.pen.lineTo(x, y);
    this.pen.strokePath();
  }
}

/** Everything that is drawn anew on each frame. */
export class FrameDrawing {
  /** Light on the floor. */
  readonly light: Shapes;
  /** What stands in for sprites from far away. */
  readonly dots: Shapes;
  readonly sprites: SpritePool;

  constructor({ stationLayer, actorLayer }: Stage) {
    this.light = new Shapes(stationLayer, DEPTH.light);
    this.dots = new Shapes(actorLayer, DEPTH.crew);
    this.sprites = new SpritePool(actorLayer);
  }

  clear(): void {
    this.light.pen.clear();
    this.dots.pen.clear();
    this.sprites.clear();
  }
}
