// Measures lines against a map cell by cell, with no code from the library.
import type { Sketch } from './maps.ts';

type Point = { x: number; y: number };

export const segmentsOf = <P extends Point>(line: readonly P[]) =>
  line.slice(1).map((to, i) => [line[i], to] as const);

export const lengthOf = (line: readonly Point[]) =>
  segmentsOf(line).reduce((sum, [a, b]) => sum + Math.hypot(b.x - a.x, b.y - a.y), 0);

export const centres = ({ width }: { width: number }, cells: readonly number[]) =>
  cells.map((cell) => ({ x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 }));

/** The length of a line inside each cell, found by clipping it to the cell. */
export function lengthsInside(map: Sketch, line: readonly Point[]): number[] {
  return map.costs.map((_, cell) => {
    const corner = { x: cell % map.width, y: Math.floor(cell / map.width) };
    let inside = 0;
    for (const [a, b] of segmentsOf(line)) {
      let [enter, leave] = [0, 1];
      for (const axis of ['x', 'y'] as const) {
        const span = b[axis] - a[axis];
        if (span === 0 && Math.floor(a[axis]) !== corner[axis]) leave = 0;
        if (span === 0) continue;
        const times = [0, 1].map((side) => (corner[axis] + side - a[axis]) / span);
        enter = Math.max(enter, Math.min(...times));
        leave = Math.min(leave, Math.max(...times));
      }
      inside += Math.max(0, leave - enter) * lengthOf([a, b]);
    }
    return inside > 1e-9 ? inside : 0;
  });
}

export const costAlong = (map: Sketch, line: readonly Point[]) =>
  lengthsInside(map, line).reduce(
    (sum, inside, cell) => sum + (inside && inside * map.costs[cell]),
    0,
  );

/** Whether a line runs along the edge between two open cells that differ in cost. */
export function runsAlongCostEdge(
  { width, height, costs }: Sketch,
  line: readonly Point[],
): boolean {
  const costAt = (x: number, y: number) =>
    x >= 0 && y >= 0 && x < width && y < height
      ? costs[Math.floor(y) * width + Math.floor(x)]
      : Infinity;
  const isOnEdge = ([a, b]: readonly [Point, Point], share: number) => {
    const [x, y] = [a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)];
    const near = [-1e-12, 1e-12].flatMap((off) => [costAt(x + off, y), costAt(x, y + off)]);
    return new Set(near.filter(Number.isFinite)).size > 1;
  };
  // Irrational shares, so that no sample falls where the line merely crosses an edge.
  return segmentsOf(line).some((segment) =>
    Array.from({ length: 20 }, (_, i) => (i + Math.PI / 7) / 20).some(
      (share) => lengthOf(segment) > 1e-6 && isOnEdge(segment, share),
    ),
  );
}

/** How far a point is from the nearest wall or edge of the map, up to one tile. */
export function clearanceAt({ width, height, costs }: Sketch, { x, y }: Point): number {
  let least = Math.min(1, x, y, width - x, height - y);
  for (let top = Math.floor(y) - 1; top <= y + 1; top++) {
    for (let left = Math.floor(x) - 1; left <= x + 1; left++) {
      if (left < 0 || left >= width || costs[top * width + left] !== Infinity) continue;
      const gap = Math.hypot(
        Math.max(left - x, 0, x - left - 1),
        Math.max(top - y, 0, y - top - 1),
      );
      least = Math.min(least, gap);
    }
  }
  return least;
}

export function clearanceAlong(map: Sketch, line: readonly Point[]): number {
  let least = 1;
  for (const [a, b] of segmentsOf(line)) {
    const samples = Math.ceil(100 * lengthOf([a, b]));
    for (let i = 0; i <= samples; i++) {
      const point = { x: a.x + ((b.x - a.x) * i) / samples, y: a.y + ((b.y - a.y) * i) / samples };
      least = Math.min(least, clearanceAt(map, point));
    }
  }
  return least;
}
