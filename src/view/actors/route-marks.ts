import Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import { subdivide } from '../../pathfinding/smoothing/pull.ts';
import { PALETTE } from '../art/palette.ts';
import { distance } from '../motion/speed.ts';
import { ink } from '../scenes/baking.ts';

const YOU = ink(PALETTE.you);
const DANGER = ink(PALETTE.danger);
const CREW = ink(PALETTE.crew);
const POWER = ink(PALETTE.power);
/** Tiles between the beads that run along a line to show its direction. */
export const BEAD_GAP = 0.9;

/** The lines and rings that show where everyone is going, or would go. Drawn anew each frame. */
export class RouteMarks {
  private readonly pen: Phaser.GameObjects.Graphics;

  constructor(private readonly scene: Phaser.Scene) {
    this.pen = scene.add.graphics().setDepth(5);
  }

  clear(): void {
    this.pen.clear();
  }

  /** A glowing line that ends in a ring. */
  route(path: readonly Point[], strength: number, isFatal = false): void {
    const { pen } = this;
    const colour = isFatal ? DANGER : YOU;
    // A flight's path has far more points than a line needs.
    const line = path.filter(
      (point, i) => i % 3 === 0 || i === path.length - 1 || distance(point, path[i - 1]) > 0.2,
    );
    trace(pen.lineStyle(0.2, 0x04121c, 0.4 * strength), line);
    trace(pen.lineStyle(0.34, colour, 0.13 * strength), line);
    trace(pen.lineStyle(0.085, colour, strength), line);
    this.beads(path, BEAD_GAP, 0.075, 0xffffff, strength);
    this.ring(path[path.length - 1], strength);
  }

  /** A dotted line to as near as one can get, and a cross on the place that is out of reach. */
  shortfall(path: readonly Point[], goal: Point): void {
    this.beads(path, BEAD_GAP / 3, 0.06, YOU, 0.9);
    this.ring(path[path.length - 1], 1);
    this.cross(goal);
  }

  /** A dashed line for one of the crew, with a cross where they would die. */
  crewRoute(path: readonly Point[], strength: number, isFatal: boolean): void {
    const dashes = subdivide(path, 0.25);
    for (const [width, colour, alpha] of [
      [0.17, 0x120a04, 0.55],
      [0.085, CREW, 1],
    ]) {
      this.pen.lineStyle(width, colour, alpha * strength).beginPath();
      // Counted from the far end, so that the dashes stay put as the near end is used up.
      for (let i = dashes.length - 1; i > 0; i -= 2) {
        this.pen.moveTo(dashes[i].x, dashes[i].y).lineTo(dashes[i - 1].x, dashes[i - 1].y);
      }
      this.pen.strokePath();
    }
    if (isFatal) this.cross(path[path.length - 1]);
  }

  /** An hourglass, where someone would wait. */
  pause({ x, y }: Point, who: 'you' | 'crew'): void {
    const colour = ink(PALETTE[who]);
    this.pen
      .fillStyle(0x04121c, 0.9)
      .fillCircle(x, y, 0.3)
      .lineStyle(0.05, colour)
      .strokeCircle(x, y, 0.3)
      .fillStyle(colour)
      .fillTriangle(x - 0.13, y - 0.18, x + 0.13, y - 0.18, x, y + 0.02)
      .fillTriangle(x - 0.13, y + 0.18, x + 0.13, y + 0.18, x, y - 0.02);
  }

  /** Rings that close in on the place that a hint names. */
  beacon({ x, y }: Point): void {
    for (const lag of [0, 0.5]) {
      const age = (this.scene.time.now / 1100 + lag) % 1;
      this.pen.lineStyle(0.07, POWER, age).strokeCircle(x, y, 1.5 - age);
    }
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

  private cross({ x, y }: Point): void {
    this.pen
      .fillStyle(0x1a0608, 0.8)
      .fillCircle(x, y, 0.36)
      .lineStyle(0.11, DANGER)
      .lineBetween(x - 0.2, y - 0.2, x + 0.2, y + 0.2)
      .lineBetween(x - 0.2, y + 0.2, x + 0.2, y - 0.2);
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

function trace(pen: Phaser.GameObjects.Graphics, line: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of line) pen.lineTo(x, y);
  pen.strokePath();
}
