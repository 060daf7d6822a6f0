import { checkArguments, shown } from '../core/checks.ts';
import { checkNode } from '../dijkstra/space.ts';
import { checkGrid, type Grid } from '../grid/grid.ts';
import { centreOf, type Point } from '../grid/grid-layout.ts';
import { exitsOf, isWall } from '../grid/wall-exits.ts';
import { CellSearch, corridorsOfRoute } from './cell-search.ts';
import { CorridorSearch, type Corridor } from './corridor-search.ts';
import { funnel } from './funnel.ts';
import { keepOffEdges } from './off-edges.ts';
import { Polygons } from './polygons.ts';
import { straighten } from './straighten.ts';

/**
 * The mesh crosses between polygons only at waypoints, which can be several tiles out of the way.
 * That matters on a trip of up to this many tiles, or of the cost of so many at its dearer end.
 */
const SHORT_TRIP = 128;
/** A line within this factor of the straight one, on the cheapest ground, is not compared with the grid's route. */
const NEARLY_STRAIGHT = 1.02;
const USAGE = 'Write mesh.find({ x, y }, { x, y }). For options, use a Pathfinder and smoothPath';

interface PricedLine {
  line: Required<Point>[];
  cost: number;
}

/**
 * Any-angle routes for a body of no width, over convex polygons built from a grid. It refuses a
 * grid with one-way cells, edges, teleporters or any but the default diagonals. After an edit, the next search rebuilds the mesh.
 */
export class NavMesh {
  /** @internal */
  search: CorridorSearch;
  private revision: number;
  /** Made for the first short trip. */
  private cells: CellSearch | undefined;

  constructor(private readonly grid: Grid) {
    checkGrid(grid, 'A NavMesh');
    checkArguments(arguments, 1, 'Write new NavMesh(grid). For a radius or rules, use smoothPath');
    this.search = build(grid);
    this.revision = grid.editLog.revision;
  }

  /**
   * A line that is nearly the cheapest. A point on an edge or a corner belongs to every open cell
   * that touches it. A link is ridden from the centre of one cell to the centre of the other.
   * A start inside a wall leaves it straight for an open neighbour, at no cost.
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
    checkArguments(arguments, 2, USAGE);
    const start = checked(grid, from, 'Start');
    const goal = checked(grid, to, 'Goal');
    if (this.revision !== grid.editLog.revision) {
      this.search = build(grid);
      this.revision = grid.editLog.revision;
    }

    const isInWall = isWall(grid, cheapestCellAt(grid, start));
    const found = isInWall ? this.lineOffWall(start, goal) : this.lineBetween(start, goal);
    if (!found) return { status: 'unreachable', line: [], cost: Infinity, approximate: true };
    const { line, cost } = found;
    return {
      status: 'found',
      line: grid.decks > 1 ? line : line.map(({ x, y }) => ({ x, y })),
      cost,
      approximate: true,
    };
  }

  private lineOffWall(start: Required<Point>, goal: Required<Point>): PricedLine | undefined {
    if (isSame(start, goal)) return { line: [start], cost: 0 };
    const { grid } = this;
    let best: PricedLine | undefined;
    for (const wall of cellsAt(grid, start)) {
      const centre = centreOf(grid, wall);
      for (const exit of exitsOf(grid, wall)) {
        const { x, y, deck } = grid.position(exit.cell);
        const isRide = deck !== start.deck;
        const nearest = {
          x: Math.min(x + 1, Math.max(x, start.x)),
          y: Math.min(y + 1, Math.max(y, start.y)),
          deck,
        };
        const rest = this.lineBetween(isRide ? centreOf(grid, exit.cell) : nearest, goal);
        if (!rest) continue;
        const cost = rest.cost + (isRide ? exit.cost : 0);
        const first = isRide && !isSame(start, centre) ? [start, centre] : [start];
        if (!best || cost < best.cost) best = { line: [...first, ...rest.line], cost };
      }
    }
    return best;
  }

  private lineBetween(start: Required<Point>, goal: Required<Point>): PricedLine | undefined {
    const { grid } = this;
    const corridors = this.search.find(start, goal);
    if (corridors.length === 0) return undefined;
    let best = this.lineThrough(corridors);
    const [first, last] = [cheapestCellAt(grid, start), cheapestCellAt(grid, goal)];
    if (this.mayBeImproved(best, Math.max(grid.costs[first], grid.costs[last]))) {
      const nodes = (this.cells ??= new CellSearch(grid)).find(first, last);
      const other =
        nodes.length > 0 && this.lineThrough(corridorsOfRoute(grid, nodes, start, goal));
      if (other && other.cost < best.cost) best = other;
    }
    return grid.costRange.spread > 1 ? { ...best, line: keepOffEdges(grid, best.line) } : best;
  }

  /** Whether the exact route over the cells could give a much cheaper line. */
  private mayBeImproved({ line, cost }: PricedLine, dearerEnd: number): boolean {
    const least = this.search.rate * distance(line[0], line[line.length - 1]);
    if (cost <= NEARLY_STRAIGHT * least) return false;
    const length = line.slice(1).reduce((sum, to, i) => sum + distance(line[i], to), 0);
    return Math.min(length, cost / dearerEnd) <= SHORT_TRIP;
  }

  private lineThrough(corridors: readonly Corridor[]): PricedLine {
    const points = [corridors[0].from];
    for (const corridor of corridors) {
      const { deck } = corridor.to;
      for (const { x, y } of funnel(corridor.from, corridor.boxes, corridor.to)) {
        const point = { x, y, deck };
        if (!isSame(point, points[points.length - 1])) points.push(point);
      }
    }
    return straighten(this.grid, points);
  }
}

function build(grid: Grid): CorridorSearch {
  if (!grid.diagonals) {
    throw new TypeError('NavMesh cannot honour diagonals: false, since its lines go at any angle');
  }
  if (grid.oneWayCells.size > 0) {
    const [cell] = grid.oneWayCells.keys();
    throw new TypeError(`NavMesh cannot honour one-way cells, and cell ${cell} is one`);
  }
  if (grid.corners !== 'avoid')
    throw new TypeError(`NavMesh cannot honour corners: '${grid.corners}'`);
  if (!grid.hasDefaultDiagonals) {
    throw new TypeError(
      'NavMesh cannot honour diagonalCost, since it prices lines by their length',
    );
  }
  if (grid.edges.size > 0) {
    const [cell] = grid.edges.keys();
    throw new TypeError(`NavMesh cannot honour setEdge, and cell ${cell} has an edge`);
  }
  for (const [cell, links] of grid.links.byEnd) {
    if (links.some(({ farEnd }) => grid.position(farEnd).deck === grid.position(cell).deck))
      throw new TypeError(`NavMesh cannot honour a link on one deck, and cell ${cell} has one`);
  }
  return new CorridorSearch(grid, new Polygons(grid));
}

/** The cells that hold a point: two on an edge, and four at a corner. */
function cellsAt(grid: Grid, { x, y, deck }: Required<Point>): number[] {
  const cells: number[] = [];
  for (let row = Math.ceil(y) - 1; row <= y; row++) {
    for (let column = Math.ceil(x) - 1; column <= x; column++) {
      if (grid.contains(column, row)) cells.push(grid.id(column, row, deck));
    }
  }
  return cells;
}

function cheapestCellAt(grid: Grid, point: Required<Point>): number {
  return cellsAt(grid, point).reduce((best, cell) =>
    grid.costs[cell] < grid.costs[best] ? cell : best,
  );
}

function isSame(a: Required<Point>, b: Required<Point>): boolean {
  return a.x === b.x && a.y === b.y && a.deck === b.deck;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

function checked(grid: Grid, point: Point, role: string): Required<Point> {
  if (typeof point !== 'object' || point === null || Array.isArray(point)) {
    throw new TypeError(`${role} must be a point, not ${shown(point)}. ${USAGE}`);
  }
  const { x, y, deck = 0 } = point;
  const within = (value: number, limit: number): boolean =>
    Number.isFinite(value) && value >= 0 && value <= limit;
  if (!within(x, grid.width) || !within(y, grid.height)) {
    throw new RangeError(
      `${role} (${shown(x)}, ${shown(y)}) is not a point from (0, 0) to (${grid.width}, ${grid.height})`,
    );
  }
  checkNode(deck, grid.decks, 'Deck');
  return { x, y, deck };
}
