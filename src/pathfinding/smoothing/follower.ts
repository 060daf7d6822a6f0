import { checkAmount, checkArguments, isList } from '../core/checks.ts';
import type { Point } from '../grid/grid-layout.ts';
import type { LinePoint } from './legs.ts';

/** Where a `Follower` has got to. */
export interface Progress {
  /** In the line's own units. */
  position: Point;
  /** The direction of travel in radians, clockwise from east, as a Phaser sprite's `rotation` is. */
  heading: number;
  arrived: boolean;
}

const USAGE = 'Write new Follower(smoothPath(grid, route))';

/** Moves along a line by distance. A link takes no distance: the position jumps to its far end. */
export class Follower {
  private readonly line: readonly LinePoint[];
  /** The latest point that has been passed, and the distance covered since. */
  private index = 0;
  private covered = 0;
  private heading = 0;

  constructor(line: Iterable<LinePoint>) {
    checkArguments(arguments, 1, `${USAGE}, and give the speed to advance(distance)`);
    const points = isList(line) ? [...line] : undefined;
    if (!points?.every((point) => Number.isFinite(point?.x) && Number.isFinite(point.y))) {
      throw new TypeError(`A Follower needs a list of { x, y } points. ${USAGE}`);
    }
    if (points.length === 0) {
      throw new RangeError(
        'The line is empty, because its route is unreachable. Test route.status, or find it with partial: true',
      );
    }
    this.line = points.map((point) => ({ ...point }));
  }

  /** Goes `distance` further, such as speed × the time since the last frame, and stops at the end. */
  advance(distance: number): Progress {
    checkArguments(arguments, 1, 'Write follower.advance(speed * seconds)');
    checkAmount(distance, 'distance');
    const { line } = this;
    this.covered += distance;
    for (; this.index < line.length - 1; this.index++) {
      const from = line[this.index];
      const to = line[this.index + 1];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const length = to.teleported || to.deck !== from.deck ? 0 : Math.hypot(dx, dy);
      if (length > 0) this.heading = Math.atan2(dy, dx);
      if (this.covered < length) {
        const share = this.covered / length;
        return this.progressAt(from.x + share * dx, from.y + share * dy, false);
      }
      this.covered -= length;
    }
    return this.progressAt(line[this.index].x, line[this.index].y, true);
  }

  private progressAt(x: number, y: number, arrived: boolean): Progress {
    const { deck } = this.line[this.index];
    const position = deck === undefined ? { x, y } : { x, y, deck };
    return { position, heading: this.heading, arrived };
  }
}
