import type { Point } from '../grid/grid-layout.ts';
import type { Crossing, LineOfSight } from './line-of-sight.ts';

/**
 * Shortens a line by dropping the points that it can go straight past, which is known as string pulling.
 * One pass leaves each bend a little beyond the corner that causes it. So the next pass starts from the
 * other end, over more closely spaced points, and moves the bend closer to the corner.
 */
export function straightenLine(line: Point[], lineOfSight: LineOfSight): Point[] {
  if (line.length < 3) return line;
  let straighter = dropPoints(line, lineOfSight, false);
  if (straighter.length < 3) return straighter;
  straighter = dropPoints(subdivide(straighter, 0.5), lineOfSight, true);
  straighter = dropPoints(subdivide(straighter, 0.25), lineOfSight, false);
  return dropPoints(straighter, lineOfSight, true);
}

/** Keeps only the points at which a straight line from the last kept point has to bend. */
function dropPoints(line: Point[], lineOfSight: LineOfSight, backward: boolean): Point[] {
  const last = line.length - 1;
  const pieces = line.slice(1).map((to, i) => lineOfSight.measure(line[i], to));
  const canJoin = (near: number, far: number): boolean => {
    const [from, to] = backward ? [last - far, last - near] : [near, far];
    return lineOfSight.allows(line[from], line[to], total(pieces, from, to));
  };

  const kept = [0];
  for (let anchor = 0; anchor < last; kept.push(anchor)) {
    const near = anchor;
    anchor = farthest(near + 1, last, (far) => canJoin(near, far));
  }
  const points = kept.map((i) => line[backward ? last - i : i]);
  return backward ? points.reverse() : points;
}

/**
 * A far index from `first`, which is known to pass, to `last` that passes `test`. Doubling the
 * stride and then halving it keeps the work about linear; testing every index would be quadratic.
 */
export function farthest(first: number, last: number, test: (index: number) => boolean): number {
  let good = first;
  let bad = last + 1;
  for (let stride = 1; good + 1 < bad; stride *= 2) {
    const probe = bad > last ? Math.min(good + stride, last) : (good + bad) >> 1;
    if (test(probe)) good = probe;
    else bad = probe;
  }
  return good;
}

function total(pieces: readonly Crossing[], from: number, to: number): Crossing {
  const sum = { cost: 0, cheapest: Infinity };
  for (let i = from; i < to; i++) {
    sum.cost += pieces[i].cost;
    sum.cheapest = Math.min(sum.cheapest, pieces[i].cheapest);
  }
  return sum;
}

/** The same line, with points at most `spacing` apart. */
export function subdivide(line: readonly Point[], spacing: number): Point[] {
  const points = [line[0]];
  for (let i = 1; i < line.length; i++) {
    const from = line[i - 1];
    const to = line[i];
    const parts = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / spacing);
    for (let part = 1; part < parts; part++) {
      points.push({
        x: from.x + ((to.x - from.x) * part) / parts,
        y: from.y + ((to.y - from.y) * part) / parts,
      });
    }
    points.push(to);
  }
  return points;
}
