import type { Point } from '../../../pathfinding/index.ts';
import type { Random } from '../../random.ts';
import { polar, FULL_TURN } from './geometry.ts';

/**
 * How a corridor is built. Corridors with the same style get the same rooms, which makes the
 * station symmetrical.
 */
export interface CorridorStyle {
  /** Seeds the rooms along the corridor, so changing a family's name changes the stations. */
  readonly family: string;
  /** In tiles. A corridor that is 1 wide must keep to rows and columns. */
  readonly width: number;
  /** How deeply rooms are stacked beside it, relative to other corridors; 0 for no rooms. */
  readonly roomWeight: number;
  readonly ground?: 'tube' | 'magnet';
}

interface PlannedCorridor extends CorridorStyle {
  readonly corners: readonly Point[];
}

/** A room at a junction. It reaches `half` tiles each way from its middle. */
interface Hall extends Point {
  readonly half: Point;
}

/**
 * A solar wing. A truss runs straight out from the hull to `joint`, and booms that carry the panels
 * run from there to each of `tips`.
 */
export interface Wing {
  readonly joint: Point;
  readonly tips: readonly Point[];
  /** How far a panel stands out from its boom. */
  readonly span: number;
}

/**
 * The outline of a deck: its corridors, halls, solar wings and tube lines, measured from the middle
 * of the hub (the central hall). Every corridor and hall is connected to the hub.
 */
export class DeckSkeleton {
  readonly corridors: PlannedCorridor[] = [];
  /** The first is the hub. */
  readonly halls: Hall[] = [];
  readonly wings: Wing[] = [];
  /** The rows and the columns along which tubes cross whatever open space they can. */
  readonly tubeLines = { rows: new Array<number>(), columns: new Array<number>() };

  constructor(
    /** How far from the middle floor may lie. */
    readonly reach: number,
    /** The side of an ordinary room. */
    readonly roomSize: number,
  ) {}

  addCorridor(style: CorridorStyle, ...corners: Point[]): void {
    this.corridors.push({ ...style, corners });
  }

  addHall(middle: Point, across: number, down = across): void {
    this.halls.push({ ...middle, half: { x: Math.round(across), y: Math.round(down) } });
  }

  /**
   * Adds a ring of corridors: one arc from each of `bearings` to the next, with a corner every
   * `cornerStep` bearings.
   */
  addRing(
    style: CorridorStyle,
    middle: Point,
    radius: number,
    bearings: number[],
    cornerStep: number,
  ): void {
    for (const from of bearings) {
      const corners = Array.from({ length: FULL_TURN / bearings.length / cornerStep + 1 }, (_, i) =>
        polar(from + i * cornerStep, radius, middle),
      );
      this.addCorridor(style, ...corners);
    }
  }
}

/** Draws one kind of station on an empty skeleton. */
export type Design = (skeleton: DeckSkeleton, random: Random) => void;

/** `count` bearings, evenly spaced round a full turn. */
export function bearingsOf(count: number, first: number): number[] {
  return Array.from({ length: count }, (_, i) => first + (i * FULL_TURN) / count);
}
