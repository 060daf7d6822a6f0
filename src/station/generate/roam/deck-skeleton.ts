import type { Point } from '../../../pathfinding/index.ts';
import type { Random } from '../../random.ts';
import { polar, TURN } from './geometry.ts';

/** What the ways of one family share. They come out alike, which makes the station symmetrical. */
export interface Style {
  readonly family: string;
  /** In tiles. A way that is 1 wide must keep to rows and columns. */
  readonly width: number;
  /** How deeply rooms are stacked beside it, against other ways; 0 for none. */
  readonly bulk: number;
  readonly ground?: 'tube' | 'magnet';
}

export interface Way extends Style {
  readonly corners: readonly Point[];
}

/** A room at a junction. It reaches `half` tiles each way from its middle. */
export interface Hall extends Point {
  readonly half: Point;
}

/** A truss from the hull, straight away from the hub to a knuckle, and from there booms that carry solar panels. */
export interface Wing {
  readonly knuckle: Point;
  readonly tips: readonly Point[];
  /** How far a panel stands out from its boom. */
  readonly span: number;
}

/** A deck's skeleton, measured from the middle of the hub. Every way and hall joins up with the hub. */
export class DeckSkeleton {
  readonly ways: Way[] = [];
  /** The first is the hub. */
  readonly halls: Hall[] = [];
  readonly wings: Wing[] = [];
  /** The rows and the columns along which tubes cross whatever open space they can. */
  readonly lanes = { rows: new Array<number>(), columns: new Array<number>() };

  constructor(
    /** How far from the middle floor may lie. */
    readonly reach: number,
    /** The side of an ordinary room. */
    readonly unit: number,
  ) {}

  way(style: Style, ...corners: Point[]): void {
    this.ways.push({ ...style, corners });
  }

  hall(middle: Point, across: number, down = across): void {
    this.halls.push({ ...middle, half: { x: Math.round(across), y: Math.round(down) } });
  }

  /** One arc from each of `bearings` to the next, with a corner every `facet` points. */
  ring(style: Style, middle: Point, radius: number, bearings: number[], facet: number): void {
    for (const from of bearings) {
      const corners = Array.from({ length: TURN / bearings.length / facet + 1 }, (_, i) =>
        polar(from + i * facet, radius, middle),
      );
      this.way(style, ...corners);
    }
  }
}

/** Draws one kind of station on an empty frame. */
export type Design = (frame: DeckSkeleton, random: Random) => void;

/** Evenly round the compass. */
export function bearingsOf(count: number, first: number): number[] {
  return Array.from({ length: count }, (_, i) => first + (i * TURN) / count);
}
