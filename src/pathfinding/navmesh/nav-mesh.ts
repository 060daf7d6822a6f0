import { checkId, shown } from '../core/checks.ts';
import type { Grid } from '../grid/grid.ts';
import type { Point } from '../grid/lattice.ts';
import { CorridorSearch } from './corridor-search.ts';
import { funnel } from './funnel.ts';
import { Polygons } from './polygons.ts';
import { straighten } from './straighten.ts';

/**
 * Any-angle routes for a body of no width, over convex polygons built from a grid. It refuses a
 * grid with one-way cells or without diagonals. After an edit, the next search rebuilds the mesh.
 */
export class NavMesh {
  /** @internal */
  search: CorridorSearch;
  private revision: number;

  constructor(private readonly grid: Grid) {
    this.search = build(grid);
    this.revision = grid.journal.revision;
  }

  /**
   * A line that is nearly the cheapest. A point on an edge or a corner belongs to every open cell
   * that touches it. A link is ridden from the centre of one cell to the centre of the other.
   */
  find(
    from: Point,
    to: Point,
  ): {
    status: 'found' | 'unreachable';
    /** Start first; empty when unreachable. The caller's to keep. */
    line: Point[];
    /** The terrain cost summed along the line, plus links. Infinity when unreachable. */
    cost: number;
    approximate: true;
  } {
    const { grid } = this;
    const start = checked(grid, from, 'Start');
    const goal = checked(grid, to, 'Goal');
    if (this.revision !== grid.journal.revision) {
      this.search = build(grid);
      this.revision = grid.journal.revision;
    }

    const corridors = this.search.find(start, goal);
    if (corridors.length === 0) {
      return { status: 'unreachable', line: [], cost: Infinity, approximate: true };
    }
    const points = [start];
    for (const corridor of corridors) {
      const { deck } = corridor.to;
      for (const { x, y } of funnel(corridor.from, corridor.boxes, corridor.to)) {
        const last = points[points.length - 1];
        if (x !== last.x || y !== last.y || deck !== last.deck) points.push({ x, y, deck });
      }
    }
    const { line, cost } = straighten(grid, points);
    return {
      status: 'found',
      line: grid.decks > 1 ? line : line.map(({ x, y }) => ({ x, y })),
      cost,
      approximate: true,
    };
  }
}

function build(grid: Grid): CorridorSearch {
  if (!grid.diagonals) {
    throw new TypeError('NavMesh cannot honour diagonals: false, since its lines go at any angle');
  }
  if (grid.barred.size > 0) {
    const [cell] = grid.barred.keys();
    throw new TypeError(`NavMesh cannot honour one-way cells, and cell ${cell} is one`);
  }
  return new CorridorSearch(grid, new Polygons(grid));
}

function checked(grid: Grid, { x, y, deck = 0 }: Point, role: string): Required<Point> {
  const within = (value: number, limit: number): boolean =>
    Number.isFinite(value) && value >= 0 && value <= limit;
  if (!within(x, grid.width) || !within(y, grid.height)) {
    throw new RangeError(
      `${role} (${shown(x)}, ${shown(y)}) is not a point from (0, 0) to (${grid.width}, ${grid.height})`,
    );
  }
  checkId(deck, grid.decks, 'Deck');
  return { x, y, deck };
}
