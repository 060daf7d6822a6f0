import type Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import { subdivide } from '../../pathfinding/internal.ts';
import { crewLook } from '../art/crew-looks.ts';
import { mix } from '../art/noise.ts';
import { PALETTE } from '../art/palette.ts';
import { LEGIBLE } from '../art/sprites/sprite.ts';
import { holds, widened } from '../art/tile-area.ts';
import { DEPTH } from './stage-sprite.ts';
import { idle } from './motion/reduced-motion.ts';
import { angleBetween, bearing, distance } from './motion/speed-profile.ts';
import { colourNumber } from './scenes/textures.ts';
import type { SpriteScene } from './scenes/sprite-scene.ts';
import { ripple } from './click-ripple.ts';

const YOU = colourNumber(PALETTE.you);
const DANGER = colourNumber(PALETTE.danger);
/** Pure red looks dim to colour-blind players, so danger marks also have this pale core. */
const PALE_DANGER = 0xffd9da;
const JANITOR = colourNumber(PALETTE.janitor);
const BACKING = 0x120a14;
const SAFE = colourNumber(PALETTE.pod);
const POWER = colourNumber(PALETTE.power);
/** The distance in tiles between the dots that run along a line to show its direction. */
const BEAD_GAP = 0.9;

/** However far out the view is, marks are drawn as if a tile had this many pixels, or a route would vanish. */
const LEAST_MARK_TILE_PX = 18;

/**
 * Corners sharper than an emblem's 60° are cut off. The stage repaints as far round a line as its corners
 * could reach, so the default of 10 would have it repaint most of the screen.
 */
const MITER_LIMIT = 2.1;

const EMBLEM_GAP = 2;
const BUBBLE_GAP = 1 / 3;
/** How far to the side of the tiles' centres each route runs, so that all show in a shared corridor. */
const CREW_LANES = [0.19, 0.36, -0.38];
const JANITOR_LANE = -0.22;

/** The lines and rings that show where everyone is going, or would go. Drawn anew each frame. */
export class RouteMarks {
  private readonly pen: Phaser.GameObjects.Graphics;

  constructor(private readonly scene: SpriteScene) {
    this.pen = scene.add.graphics({ miterLimit: MITER_LIMIT }).setDepth(DEPTH.route);
  }

  clear(): void {
    this.pen.clear();
  }

  /** A glowing line with moving dots that ends in a ring. A fatal route has crosses for both. */
  route(path: readonly Point[], strength: number, isFatal = false): void {
    const { pen, weight } = this;
    const colour = isFatal ? DANGER : YOU;
    // A flight's path has far more points than a line needs. Counting from the end keeps the same ones
    // as the start is travelled.
    const stride = Math.round(3 * weight);
    const line = path.filter(
      (point, i) =>
        (path.length - 1 - i) % stride === 0 || i === 0 || distance(point, path[i - 1]) > 0.2,
    );
    strokeLine(pen.lineStyle(0.2 * weight, 0x04121c, 0.4 * strength), line);
    strokeLine(pen.lineStyle(0.34 * weight, colour, 0.13 * strength), line);
    strokeLine(pen.lineStyle(0.085 * weight, colour, strength), line);
    pen.fillStyle(0xffffff, strength).lineStyle(0.06 * weight, PALE_DANGER, strength);
    for (const dot of this.dots(path, BEAD_GAP)) {
      if (isFatal) drawCross(pen, dot, 0.13 * weight);
      else pen.fillCircle(dot.x, dot.y, 0.075 * weight);
    }
    if (isFatal) this.cross(path[path.length - 1]);
    else this.ring(path[path.length - 1], strength);
  }

  /** A dotted line to as near as one can get, and a cross on the place that is out of reach. */
  shortfall(path: readonly Point[], goal: Point): void {
    this.pen.fillStyle(YOU, 0.9);
    for (const { x, y } of this.dots(path, BEAD_GAP / 3))
      this.pen.fillCircle(x, y, 0.06 * this.weight);
    this.ring(path[path.length - 1], 1);
    this.cross(goal);
  }

  /** A dashed line for one of the crew, which carries their emblem, with a cross where they would die. */
  crewRoute(path: readonly Point[], member: number, strength: number, isFatal: boolean): void {
    const { colour, emblem } = crewLook(member);
    const lane = inLane(path, CREW_LANES[member % CREW_LANES.length]);
    const dashes = subdivide(lane, 0.25);
    for (const [width, paint, alpha] of [
      [0.15, BACKING, 0.55],
      [0.075, colourNumber(colour), 1],
    ]) {
      this.pen.lineStyle(width * this.weight, paint, alpha * strength).beginPath();
      // Counted from the far end, so that the dashes stay put as the near end is used up.
      for (let i = dashes.length - 1; i > 0; i -= 2) {
        this.pen.moveTo(dashes[i].x, dashes[i].y).lineTo(dashes[i - 1].x, dashes[i - 1].y);
      }
      this.pen.strokePath();
    }
    for (const at of spacedAlong(lane, EMBLEM_GAP, 1 + 0.5 * (member % 4))) {
      const pen = this.uprightPenAt(at).beginPath();
      for (let i = 0; i < emblem.length; i += 2) pen.lineTo(0.13 * emblem[i], 0.13 * emblem[i + 1]);
      pen
        .closePath()
        .lineStyle(0.08, BACKING, 0.8 * strength)
        .strokePath();
      pen.fillStyle(colourNumber(colour), strength).fillPath().restore();
    }
    if (isFatal) this.cross(path[path.length - 1]);
  }

  /** A string of bubbles for the Janitor. */
  janitorRoute(path: readonly Point[], strength: number): void {
    const { pen, weight } = this;
    for (const { x, y } of spacedAlong(inLane(path, JANITOR_LANE), BUBBLE_GAP * weight, 0.4)) {
      pen.fillStyle(BACKING, 0.65 * strength).fillCircle(x, y, 0.115 * weight);
      pen.lineStyle(0.045 * weight, JANITOR, strength).strokeCircle(x, y, 0.075 * weight);
    }
  }

  /** A trail of small green arrows along the safe way that a doomed walker passes up. */
  safeWay(path: readonly Point[]): void {
    const { pen, weight } = this;
    const [tips, tails] = [0, 0.05].map((back) => [...spacedAlong(path, 0.5, 0.75 + back)]);
    for (const [width, colour, alpha] of [
      [0.1, BACKING, 0.45],
      [0.045, SAFE, 0.9],
    ]) {
      pen.lineStyle(width * weight, colour, alpha).beginPath();
      tails.forEach((tail, i) => {
        const { x, y } = tips[i];
        const barb = (turn: number): [number, number] => {
          const angle = bearing(tips[i], tail) + turn;
          return [x + 0.13 * weight * Math.cos(angle), y + 0.13 * weight * Math.sin(angle)];
        };
        pen
          .moveTo(...barb(0.7))
          .lineTo(x, y)
          .lineTo(...barb(-0.7));
      });
      pen.strokePath();
    }
  }

  /** An hourglass, where someone would wait. */
  pause(at: Point, who: 'you' | 'crew' | 'janitor'): void {
    const colour = colourNumber(PALETTE[who]);
    this.uprightPenAt(at)
      .fillStyle(0x04121c, 0.9)
      .fillCircle(0, 0, 0.3)
      .lineStyle(0.05, colour)
      .strokeCircle(0, 0, 0.3)
      .fillStyle(colour)
      .fillTriangle(-0.13, -0.18, 0.13, -0.18, 0, 0.02)
      .fillTriangle(-0.13, 0.18, 0.13, 0.18, 0, -0.02)
      .restore();
  }

  /** Rings that close in on the place that a hint names. */
  beacon(at: Point): void {
    const pen = this.uprightPenAt(at);
    for (const lag of [0.3, 0.8]) {
      const age = (this.time / 1100 + lag) % 1;
      pen.lineStyle(0.07, POWER, age).strokeCircle(0, 0, 1.5 - age);
    }
    pen.restore();
  }

  ripple(at: Point, accepted: boolean): void {
    ripple(this.scene, at, accepted);
  }

  /** The distance between a route's dots, in tiles, at the present zoom. */
  get beadGap(): number {
    return BEAD_GAP * this.weight;
  }

  /** The factor by which marks are enlarged to stay legible when tiles are small. */
  private get weight(): number {
    const { viewport } = this.scene;
    return Math.max(viewport.atLeast(LEGIBLE.mark), LEAST_MARK_TILE_PX / viewport.tileSize);
  }

  private get time(): number {
    return idle(this.scene.time.now);
  }

  /** Centres the pen on a point and turns it upright. The caller must call `restore` afterwards. */
  private uprightPenAt({ x, y }: Point): Phaser.GameObjects.Graphics {
    const { pen, scene, weight } = this;
    return pen
      .save()
      .translateCanvas(x, y)
      .rotateCanvas(scene.viewport.upright)
      .scaleCanvas(weight, weight);
  }

  private cross(at: Point): void {
    const pen = this.uprightPenAt(at).fillStyle(0x1a0608, 0.8).fillCircle(0, 0, 0.36);
    drawCross(pen.lineStyle(0.14, DANGER), { x: 0, y: 0 }, 0.21);
    drawCross(pen.lineStyle(0.05, PALE_DANGER), { x: 0, y: 0 }, 0.19);
    pen.restore();
  }

  private ring(at: Point, strength: number): void {
    const radius = 0.36 + 0.025 * Math.sin(this.time / 180);
    this.uprightPenAt(at)
      .fillStyle(YOU, 0.16 * strength)
      .fillCircle(0, 0, radius)
      .lineStyle(0.06, YOU, strength)
      .strokeCircle(0, 0, radius)
      .fillStyle(YOU, strength)
      .fillCircle(0, 0, 0.09)
      .restore();
  }

  /** Dots that run along a path toward its end. Enlarged dots lie further apart, or they would merge. */
  private *dots(path: readonly Point[], gap: number): Generator<Point> {
    const { time, weight } = this;
    // One straight leg of a long route can hold hundreds of dots that are out of view.
    const view = widened(this.scene.viewport.visible, weight);
    for (const dot of spacedAlong(path, gap * weight, (gap - ((time / 700) % gap)) * weight))
      if (holds(view, dot)) yield dot;
  }
}

/**
 * Points `gap` apart, the first of them `first` from the path's end. Being counted from the end, they do
 * not slide as its start is travelled.
 */
function* spacedAlong(path: readonly Point[], gap: number, first: number): Generator<Point> {
  let untilNext = first;
  for (let i = path.length - 1; i > 0; i--) {
    const [near, far] = [path[i - 1], path[i]];
    const length = distance(near, far);
    for (; untilNext < length; untilNext += gap) {
      const share = untilNext / length;
      yield { x: mix(far.x, near.x, share), y: mix(far.y, near.y, share) };
    }
    untilNext -= length;
  }
}

/** A path moved to its right by `offset` tiles, or to its left if that is negative. */
function inLane(path: readonly Point[], offset: number): Point[] {
  const points = path.filter((point, i) => i === 0 || distance(point, path[i - 1]) > 1e-6);
  if (points.length < 2) return points;
  const bearings = points.slice(1).map((point, i) => bearing(points[i], point));
  return points.map(({ x, y }, i) => {
    const before = bearings[i - 1] ?? bearings[i];
    const halfTurn = angleBetween(before, bearings[i] ?? before) / 2;
    // A corner lies further out than the sides that meet there, but a hairpin's must not shoot off.
    const reach = offset / Math.max(Math.cos(halfTurn), 0.7);
    return {
      x: x - reach * Math.sin(before + halfTurn),
      y: y + reach * Math.cos(before + halfTurn),
    };
  });
}

function strokeLine(pen: Phaser.GameObjects.Graphics, line: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of line) pen.lineTo(x, y);
  pen.strokePath();
}

function drawCross(pen: Phaser.GameObjects.Graphics, { x, y }: Point, arm: number): void {
  for (const rise of [arm, -arm]) pen.lineBetween(x - arm, y - rise, x + arm, y + rise);
}
