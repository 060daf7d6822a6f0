import { AStar, type Heuristic } from '../core/a-star.ts';
import { NONE } from '../dijkstra/search-tree.ts';
import type { Space, Steps } from '../dijkstra/space.ts';
import type { Grid } from '../grid/grid.ts';
import type { Point } from '../grid/grid-layout.ts';
import type { Rectangle, Polygons } from './polygons.ts';
import { GOAL, START, Waypoints } from './waypoints.ts';

/** A chain of polygons of one cost, each touching the next. A ride on a link has none. */
export interface Corridor {
  from: Required<Point>;
  to: Required<Point>;
  boxes: Rectangle[];
}

/** A* from waypoint to waypoint, in straight steps across the polygons. */
export class CorridorSearch implements Space, Heuristic {
  readonly size: number;
  private readonly waypoints: Waypoints;
  readonly search: AStar;
  /** The least that any step costs for each tile that it covers. */
  readonly rate: number;

  constructor(
    private readonly grid: Grid,
    readonly polygons: Polygons,
  ) {
    this.waypoints = new Waypoints(grid, polygons);
    this.size = this.waypoints.count;
    this.search = new AStar(this, this);
    this.rate = grid.costRange.cheapest;
    // A link whose ends are not above one another may cover ground faster than any terrain.
    for (const [cell, near] of this.waypoints.ofLinkEnd) {
      for (const { farEnd, cost } of grid.links.at(cell)) {
        const far = this.waypoints.ofLinkEnd.get(farEnd);
        const length = far === undefined ? 0 : this.distance(near, far);
        if (length > 0) this.rate = Math.min(this.rate, cost / length);
      }
    }
  }

  /** The corridors from one point to the other, end to end; none if there is no way. */
  find(from: Required<Point>, to: Required<Point>): Corridor[] {
    const { search, waypoints } = this;
    waypoints.place(START, from.x, from.y, from.deck);
    waypoints.place(GOAL, to.x, to.y, to.deck);
    if (waypoints.touched[4 * GOAL] === NONE) return [];
    search.begin(START);
    return search.runTo(GOAL) ? this.corridorsAlong(search.tree.pathTo(GOAL)) : [];
  }

  stepsFrom(node: number, steps: Steps): void {
    const { waypoints } = this;
    const { touched, members, firstMember } = waypoints;
    const { parents, settled } = this.search.tree;
    const parent = parents[node];
    // No step back over the polygon just crossed can beat the parent's own straight step.
    const crossed = parent === NONE ? NONE : waypoints.polygonBetween(parent, node);
    steps.count = 0;
    for (let slot = 4 * node; slot < 4 * node + 4 && touched[slot] !== NONE; slot++) {
      const polygon = touched[slot];
      if (polygon === crossed) continue;
      const cost = this.polygons.costs[polygon];
      for (let i = firstMember[polygon]; i < firstMember[polygon + 1]; i++) {
        const next = members[i];
        if (!settled[next]) steps.add(next, cost * this.distance(node, next));
      }
      if (waypoints.touches(GOAL, polygon)) steps.add(GOAL, cost * this.distance(node, GOAL));
    }
    if (waypoints.ofLinkEnd.size > 0) this.addLinkSteps(node, steps);
  }

  estimate({ count, nodes, costs }: Steps): void {
    for (let i = 0; i < count; i++) costs[i] = this.rate * this.distance(nodes[i], GOAL);
  }

  private addLinkSteps(node: number, steps: Steps): void {
    const { xs, ys, decks, ofLinkEnd } = this.waypoints;
    // Of the mesh's own waypoints, only the ends of links are off the cells' corners.
    if (node === START || Number.isInteger(xs[node])) return;
    const cell = this.grid.id(xs[node] - 0.5, ys[node] - 0.5, decks[node]);
    for (const { farEnd, cost } of this.grid.links.at(cell)) {
      const far = ofLinkEnd.get(farEnd);
      if (far !== undefined) steps.add(far, cost);
    }
  }

  private distance(from: number, to: number): number {
    const { xs, ys } = this.waypoints;
    const dx = xs[to] - xs[from];
    const dy = ys[to] - ys[from];
    return Math.sqrt(dx * dx + dy * dy);
  }

  private corridorsAlong(path: readonly number[]): Corridor[] {
    const { waypoints } = this;
    const { costs } = this.polygons;
    const corridors: Corridor[] = [];
    let last = NONE;
    for (let i = 1; i < path.length; i++) {
      const polygon = waypoints.polygonBetween(path[i - 1], path[i]);
      const to = waypoints.point(path[i]);
      // The funnel knows only lengths, so a corridor ends wherever the cost changes.
      if (polygon === NONE || last === NONE || costs[polygon] !== costs[last]) {
        corridors.push({ from: waypoints.point(path[i - 1]), to, boxes: [] });
        last = NONE;
      }
      const corridor = corridors[corridors.length - 1];
      corridor.to = to;
      // A step along a portal stays on its side, or the corridor could double back through it.
      if (polygon === NONE || (last !== NONE && waypoints.touches(path[i], last))) continue;
      corridor.boxes.push(this.polygons.box(polygon));
      last = polygon;
    }
    return corridors;
  }
}
