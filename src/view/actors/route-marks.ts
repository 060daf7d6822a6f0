import Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import { PALETTE } from '../art/palette.ts';
import { distance } from '../motion/speed.ts';
import { ink } from '../scenes/baking.ts';

const YOU = ink(PALETTE.you);
const DANGER = ink(PALETTE.danger);
/** Tiles between the beads that run along a line to show its direction. */
const BEAD_GAP = 0.9;

/** The lines and rings that show where the astronaut is going, or would go. Drawn anew each frame. */
export class RouteMarks {
  private readonly pen: Phaser.GameObjects.Graphics;

  constructor(private readonly scene: Phaser.Scene) {
    this.pen = scene.add.graphics().setDepth(5);
  }

  clear(): void {
    this.pen.clear();
  }

  /** A glowing line that ends in a ring. */
  route(path: readonly Point[], strength: number): void {
    const { pen } = this;
    const line = path.filter((_, i) => i % 3 === 0 || i === path.length - 1);
    trace(pen.lineStyle(0.2, 0x04121c, 0.4 * strength), line);
    trace(pen.lineStyle(0.34, YOU, 0.13 * strength), line);
    trace(pen.lineStyle(0.085, YOU, strength), line);
    this.beads(path, BEAD_GAP, 0.075, 0xffffff, strength);
    this.ring(path[path.length - 1], strength);
  }

  /** A dotted line to as near as one can get, and a cross on the place that is out of reach. */
  shortfall(path: readonly Point[], goal: Point): void {
    this.beads(path, BEAD_GAP / 3, 0.06, YOU, 0.9);
    this.ring(path[path.length - 1], 1);
    const { x, y } = goal;
    this.pen
      .lineStyle(0.11, DANGER)
      .lineBetween(x - 0.22, y - 0.22, x + 0.22, y + 0.22)
      .lineBetween(x - 0.22, y + 0.22, x + 0.22, y - 0.22);
  }

  /** The answer to a click: a ring that spreads and fades. */
  ripple({ x, y }: Point, accepted: boolean): void {
    const ring = this.scene.add
      .graphics({ x, y })
      .lineStyle(0.05, accepted ? YOU : DANGER)
      .strokeCircle(0, 0, 0.3)
      .setDepth(6);
    this.scene.tweens.add({
      targets: ring,
      scale: 3.4,
      alpha: 0,
      duration: 550,
      ease: 'Cubic.easeOut',
      onComplete: () => ring.destroy(),
    });
  }

  private ring({ x, y }: Point, strength: number): void {
    const radius = 0.36 + 0.025 * Math.sin(this.scene.time.now / 180);
    this.pen
      .fillStyle(YOU, 0.16 * strength)
      .fillCircle(x, y, radius)
      .lineStyle(0.06, YOU, strength)
      .strokeCircle(x, y, radius)
      .fillStyle(YOU, strength)
      .fillCircle(x, y, 0.09);
  }

  /** Spaced from the far end, so that they do not slide as the near end is used up. */
  private beads(
    path: readonly Point[],
    gap: number,
    size: number,
    colour: number,
    alpha: number,
  ): void {
    this.pen.fillStyle(colour, alpha);
    let untilNext = gap - ((this.scene.time.now / 700) % gap);
    for (let i = path.length - 1; i > 0; i--) {
      const [near, far] = [path[i - 1], path[i]];
      const length = distance(near, far);
      for (; untilNext < length; untilNext += gap) {
        const share = untilNext / length;
        this.pen.fillCircle(
          far.x + (near.x - far.x) * share,
          far.y + (near.y - far.y) * share,
          size,
        );
      }
      untilNext -= length;
    }
  }
}

export function trace(pen: Phaser.GameObjects.Graphics, line: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of line) pen.lineTo(x, y);
  pen.strokePath();
}
