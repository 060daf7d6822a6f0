import type { Grid } from '../grid/grid.ts';
import type { Point } from '../grid/grid-layout.ts';

/** In tiles: too little to see or to change a cost, and far more than rounding noise. */
const OFFSET = 1e-6;

/**
 * A line along the edge between two costs is priced on the cheaper side, but a caller who looks up
 * the cell under it may get either. This bows each such stretch a little into its cheaper side.
 */
export function keepOffEdges(grid: Grid, line: readonly Required<Point>[]): Required<Point>[] {
  return line.flatMap((to, i) => (i === 0 ? [to] : [...bowsBetween(grid, line[i - 1], to), to]));
}

function bowsBetween(grid: Grid, from: Required<Point>, to: Required<Point>): Required<Point>[] {
  const { deck } = from;
  const isVertical = from.x === to.x;
  const [across, along] = isVertical ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const edge = from[across];
  if (deck !== to.deck || edge !== to[across] || !Number.isInteger(edge)) return [];
  const pointAt = (side: number, place: number): Required<Point> =>
    isVertical ? { x: side, y: place, deck } : { x: place, y: side, deck };
  const costAt = (side: number, place: number): number => {
    const { x, y } = pointAt(side, place);
    return grid.contains(x, y) ? grid.costs[grid.id(x, y, deck)] : Infinity;
  };

  const low = Math.min(from[along], to[along]);
  const high = Math.max(from[along], to[along]);
  const stretches: { start: number; side: number }[] = [];
  let passesDearGround = false;
  for (let place = Math.floor(low); place < high; place++) {
    const [before, after] = [costAt(edge - 1, place), costAt(edge, place)];
    if (before === after) continue;
    passesDearGround ||= Math.max(before, after) < Infinity;
    const side = before < after ? -1 : 1;
    if (side === stretches.at(-1)?.side) continue;
    stretches.push({ start: stretches.length === 0 ? low : place, side });
  }
  if (!passesDearGround) return [];

  const points = stretches.flatMap(({ start, side }, i) => {
    const end = stretches[i + 1]?.start ?? high;
    const bow = pointAt(edge + side * OFFSET, (start + end) / 2);
    return i === 0 ? [bow] : [pointAt(edge, start), bow];
  });
  return from[along] < to[along] ? points : points.reverse();
}
