import type { Point } from '../../pathfinding/index.ts';
import type { RoamStation } from '../../station/roam-station.ts';

/** The cell that passes a test and is nearest a point of a deck, in a straight line. */
export function nearestCell(
  { grid }: RoamStation,
  point: Required<Point>,
  test: (cell: number) => boolean,
): number | undefined {
  const [x, y] = [point.x, point.y].map((at) =>
    Math.floor(Math.min(grid.width - 1, Math.max(0, at))),
  );
  let best: { cell?: number; gap: number } = { gap: Infinity };
  const weigh = (dx: number, dy: number): void => {
    if (!grid.contains(x + dx, y + dy)) return;
    const cell = grid.id(x + dx, y + dy, point.deck);
    if (!test(cell)) return;
    const gap = Math.sqrt((x + dx + 0.5 - point.x) ** 2 + (y + dy + 0.5 - point.y) ** 2);
    if (gap < best.gap) best = { cell, gap };
  };
  for (let ring = 0; ring < Math.min(grid.width, best.gap + 1); ring++) {
    for (let along = -ring; along <= ring; along++) {
      weigh(along, -ring);
      weigh(along, ring);
      weigh(-ring, along);
      weigh(ring, along);
    }
  }
  return best.cell;
}
