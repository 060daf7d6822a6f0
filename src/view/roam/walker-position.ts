import type { Point } from '../../pathfinding/index.ts';
import type { Walker } from '../../sim/roam/walker.ts';
import type { RoamStation } from '../../station/roam-station.ts';
import { TERRAIN, TERRAINS } from '../../station/terrain.ts';
import { TICKS_PER_SECOND } from '../../sim/roam/clock.ts';
import { mix } from '../art/noise.ts';
import { placeOf, type DeckPoint } from './shown-deck.ts';

/** The spring stiffens with speed, so that a body is never more than half a tile behind. */
const STIFFNESS = { least: 11, perSpeed: 4.4 };
/** How far a body's middle stays from any wall, in tiles. */
const CLEARANCE = 0.3;
const IS_SOLID = TERRAINS.map((name) => TERRAIN[name].cost === Infinity);

type Step = Pick<Walker, 'cell' | 'next' | 'since' | 'until'>;

/** How much of a step is done. */
export function shareOf({ since, until }: Step, clock: number): number {
  return clock >= until ? 1 : (clock - since) / (until - since);
}

/**
 * The point so far from one place to another. A ride changes deck half-way. It never returns an
 * argument, so the engine need not allocate the two for each of a thousand crew on every frame.
 */
export function between(from: DeckPoint, to: DeckPoint, share: number): DeckPoint {
  const along = from.deck === to.deck ? share : Number(share >= 0.5);
  const deck = along < 0.5 ? from.deck : to.deck;
  return { x: mix(from.x, to.x, along), y: mix(from.y, to.y, along), deck };
}

export function placeInStep(station: RoamStation, step: Step, clock: number): DeckPoint {
  return between(placeOf(station, step.cell), placeOf(station, step.next), shareOf(step, clock));
}

/** Where a walker is drawn: on a short spring from where the rules have it, and clear of walls. */
export class WalkerPosition implements DeckPoint {
  x = 0;
  y = 0;
  deck = -1;
  private readonly velocity = { x: 0, y: 0 };

  constructor(
    private readonly station: RoamStation,
    readonly walker: Walker,
  ) {
    this.put(placeOf(station, walker.cell));
  }

  get speed(): number {
    return Math.hypot(this.velocity.x, this.velocity.y);
  }

  get course(): number {
    return Math.atan2(this.velocity.y, this.velocity.x);
  }

  get isRiding(): boolean {
    return this.station.deckOf(this.walker.cell) !== this.station.deckOf(this.walker.next);
  }

  /** Moves there at once, without easing. */
  put({ x, y, deck }: DeckPoint): void {
    this.x = x;
    this.y = y;
    this.deck = deck;
    this.velocity.x = this.velocity.y = 0;
  }

  ease(place: DeckPoint, clock: number, seconds: number): void {
    if (place.deck !== this.deck) return this.put(place);
    const { lean, leansUntil, since, until, isStanding } = this.walker;
    const leaning = Number(leansUntil > clock);
    const pace = isStanding ? 0 : TICKS_PER_SECOND / (until - since);
    const stiffness = Math.max(STIFFNESS.least, STIFFNESS.perSpeed * pace);
    const target = { x: place.x + leaning * lean.x, y: place.y + leaning * lean.y };
    this.pull(target, stiffness, seconds);
    // Only a very long frame can leave it on the wrong side of a corner.
    if (this.isSolid(this.x, this.y)) this.put(place);
    this.clearWalls();
    if (this.speed < 0.02 && Math.hypot(this.x - target.x, this.y - target.y) < 0.004)
      this.put({ ...target, deck: this.deck });
  }

  /** A critically damped spring, solved exactly, so that it is steady at any frame rate. */
  private pull(target: Point, stiffness: number, seconds: number): void {
    const decay = Math.exp(-stiffness * seconds);
    for (const axis of ['x', 'y'] as const) {
      const stretch = this[axis] - target[axis];
      const swing = (this.velocity[axis] + stiffness * stretch) * seconds;
      this[axis] = target[axis] + (stretch + swing) * decay;
      this.velocity[axis] = (this.velocity[axis] - stiffness * swing) * decay;
    }
  }

  private clearWalls(): void {
    for (let row = Math.floor(this.y - CLEARANCE); row < this.y + CLEARANCE; row++) {
      for (let column = Math.floor(this.x - CLEARANCE); column < this.x + CLEARANCE; column++) {
        if (!this.isSolid(column, row)) continue;
        const dx = this.x - Math.min(column + 1, Math.max(column, this.x));
        const dy = this.y - Math.min(row + 1, Math.max(row, this.y));
        const gap = Math.hypot(dx, dy);
        if (gap === 0 || gap >= CLEARANCE) continue;
        this.x += dx * (CLEARANCE / gap - 1);
        this.y += dy * (CLEARANCE / gap - 1);
      }
    }
  }

  private isSolid(x: number, y: number): boolean {
    const { station } = this;
    return IS_SOLID[station.terrain[station.cellAt(x, y + this.deck * station.deckHeight) ?? -1]];
  }
}
