import type { Grid } from '../grid/grid.ts';
import type { Point } from '../grid/grid-layout.ts';

/** A line that misses a corner only by rounding noise passes through it. */
const NEARLY = 1 - 2 ** -46;

/**
 * The terrain cost summed along a straight line; Infinity if it enters a wall, or slips between two
 * that touch at a corner. Along the edge between two cells, it pays for the cheaper. A walker
 * inside a wall crosses the rest of that one cell at no cost.
 */
export function lineCost(grid: Grid, from: Required<Point>, to: Point): number {
  const { width, height, costs } = grid;
  const costAt = (x: number, y: number): number =>
    grid.contains(x, y) ? costs[(from.deck * height + y) * width + x] : Infinity;
  const isPinch = (x: number, y: number): boolean =>
    Math.min(costAt(x - 1, y - 1), costAt(x, y)) === Infinity ||
    Math.min(costAt(x - 1, y), costAt(x, y - 1)) === Infinity;
  const startsInWall = (): boolean =>
    [-1, 1].every((across) =>
      [-1, 1].every(
        (down) => costAt(cellAhead(from.x, across), cellAhead(from.y, down)) === Infinity,
      ),
    );

  const dx = to.x - from.x;
  const dy = to.y - from.y;
  // 1 if the line runs along an edge, and so also touches the cell to the west or to the north.
  const west = Number(dx === 0 && Number.isInteger(from.x));
  const north = Number(dy === 0 && Number.isInteger(from.y));
  const lastX = cellAhead(to.x, -dx);
  const lastY = cellAhead(to.y, -dy);
  let x = cellAhead(from.x, dx);
  let y = cellAhead(from.y, dy);
  let sum = 0;
  for (let done = 0; ;) {
    const cost = Math.min(costAt(x, y), costAt(x - west, y - north));
    if (cost === Infinity) {
      const isLeaving = done === 0 && x === lastX && y === lastY && startsInWall();
      return isLeaving ? 0 : Infinity;
    }
    if (x === lastX && y === lastY) return (sum + (1 - done) * cost) * Math.sqrt(dx * dx + dy * dy);

    // The side on which the line passes the corner ahead says which edge it leaves by.
    const cornerX = x + Number(dx > 0);
    const cornerY = y + Number(dy > 0);
    const untilX = Math.abs((cornerX - from.x) * (to.y - cornerY));
    const untilY = Math.abs((cornerY - from.y) * (to.x - cornerX));
    const crossesX = x !== lastX && (y === lastY || NEARLY * untilX <= untilY);
    const crossesY = y !== lastY && (x === lastX || NEARLY * untilY <= untilX);
    if ((west || north || (crossesX && crossesY)) && isPinch(cornerX, cornerY)) return Infinity;

    const exit = crossesX ? (cornerX - from.x) / dx : (cornerY - from.y) / dy;
    sum += (exit - done) * cost;
    done = exit;
    if (crossesX) x += Math.sign(dx);
    if (crossesY) y += Math.sign(dy);
  }
}

/** The column or row that a line enters when it leaves `coordinate` in the given direction. */
function cellAhead(coordinate: number, direction: number): number {
  return direction < 0 ? Math.ceil(coordinate) - 1 : Math.floor(coordinate);
}
