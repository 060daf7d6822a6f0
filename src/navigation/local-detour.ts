import { DStarLite, Grid, Pathfinder } from '../pathfinding/index.ts';

const RADIUS = 7;
const SIDE = 2 * RADIUS + 1;

/** A copy of the ground round a walker, small enough to search between two frames. */
export class Surroundings {
  protected readonly window = new Grid({ width: SIDE, height: SIDE });
  /** The map's cell for each cell of the window; undefined past the edge of the deck. */
  private readonly cells: (number | undefined)[];

  constructor(
    private readonly grid: Grid,
    centre: number,
  ) {
    const { x, y, deck } = grid.position(centre);
    this.cells = Array.from({ length: SIDE * SIDE }, (_, i) => {
      const [atX, atY] = [x + (i % SIDE) - RADIUS, y + Math.floor(i / SIDE) - RADIUS];
      return grid.contains(atX, atY) ? grid.id(atX, atY, deck) : undefined;
    });
  }

  holds(cell: number): boolean {
    return this.cells.includes(cell);
  }

  /** The way to the nearest cell that passes a test, start first; empty if there is none. */
  wayToNearest(
    from: number,
    test: (cell: number) => boolean,
    isObstacle: (cell: number) => boolean,
  ): number[] {
    this.copyCosts(isObstacle);
    const goals = this.cells.flatMap((cell, i) => (cell !== undefined && test(cell) ? i : []));
    return this.onMap(new Pathfinder(this.window).findNearest(this.inWindow(from), goals).nodes);
  }

  protected copyCosts(isObstacle: (cell: number) => boolean): void {
    this.cells.forEach((cell, i) => {
      this.window.setCost(
        i,
        cell === undefined || isObstacle(cell) ? Infinity : this.grid.costs[cell],
      );
    });
  }

  protected inWindow(cell: number): number {
    return this.cells.indexOf(cell);
  }

  protected onMap(nodes: readonly number[]): number[] {
    return nodes.map((node) => this.cells[node]!);
  }
}

/** A way round whatever blocks a walker and back onto their route. D* Lite mends it as things move. */
export class LocalDetour extends Surroundings {
  /** How many cells of the route lie beyond the one at which the detour rejoins it. */
  readonly beyond: number;
  private readonly repair: DStarLite;

  /** `route` ends with the next step, which must be on the walker's deck. */
  constructor(
    grid: Grid,
    walker: number,
    route: readonly number[],
    isObstacle: (cell: number) => boolean,
  ) {
    super(grid, walker);
    const furthest = route.findLastIndex((cell) => !this.holds(cell)) + 1;
    // What is in the way may never move, so a detour must not end under it.
    const clear = route.findIndex((cell, i) => i >= furthest && !isObstacle(cell));
    this.beyond = Math.max(furthest, clear);
    this.repair = new DStarLite(this.window, this.inWindow(route[this.beyond]));
  }

  /** Start first; empty if there is no way within the window just now. */
  wayFrom(walker: number, isObstacle: (cell: number) => boolean): number[] {
    this.copyCosts(isObstacle);
    return this.onMap(this.repair.routeFrom(this.inWindow(walker)).nodes);
  }
}
