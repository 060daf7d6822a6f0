// The work that most games do: small maps, short trips and default options, with set-up counted.
import EasyStar from 'easystarjs';
import { Grid, Pathfinder, type Point } from 'lost-astronaut/pathfinding';
import createGraph from 'ngraph.graph';
import { aStar } from 'ngraph.path';
import PF from 'pathfinding';
import { printTable, printText, verdict, figure } from '../conformance/markdown.ts';
import { mean } from '../conformance/statistics.ts';
import { seeded } from '../support/maps.ts';
import { bellmanFord, edgesOf } from '../support/oracle.ts';
import { checkCost, timeInTurns, type Job } from './timing.ts';

const SESSIONS = 20;
const WALL_SHARE = 0.15;
const SHORTEST = 5;
const LONGEST = 30;

/** A wall is built, and then a route is asked for. */
interface Turn {
  wall: Point;
  from: Point;
  to: Point;
  cost: number;
}

/** A matrix in which 1 is a wall, as all four libraries can take it, and what is done on it. */
interface Session {
  matrix: number[][];
  turns: Turn[];
}

/** Plays a session, and gives a way to list the points of each route. */
type Player = (session: Session, diagonals: boolean) => (() => Point[])[];

export function benchEveryday() {
  printText(`Mean ms for a whole session, warm and in turns, over ${SESSIONS} seeded maps with a wall on
    ${100 * WALL_SHARE}% of cells. A session makes the library's grid from a matrix of 0 and 1, and then, 1, 5 or 20 times,
    builds a wall and finds a route of ${SHORTEST} to ${LONGEST} cells. Our routes must cost what Bellman-Ford says. The
    peers' are not checked, since EasyStar's are often dearer with diagonals.`);
  const rows = [32, 64].flatMap((side) =>
    [false, true].flatMap((diagonals) =>
      [1, 5, 20].map((turns) => {
        const sessions = Array.from({ length: SESSIONS }, (_, i) =>
          sessionOf(i, side, diagonals, turns),
        );
        const jobs = [ours, ...Object.values(PEERS)].map((player) => jobOf(player, diagonals));
        const [own, ...others] = timeInTurns(sessions, jobs).map(mean);
        const name = `${side}², ${diagonals ? 8 : 4}-way, ${turns} ${turns > 1 ? 'routes' : 'route'}`;
        const leads = others.map((ms) => `${figure(ms / own)}×`);
        return [name, figure(own), ...leads, verdict(Math.min(...others) > own)];
      }),
    ),
  );
  printTable(['Session', 'Ours, ms', ...Object.keys(PEERS), 'Ahead of all'], rows);
}

function jobOf(player: Player, diagonals: boolean): Job<Session, ReturnType<Player>> {
  return {
    run: (session) => player(session, diagonals),
    check(answers, { turns }) {
      answers.forEach((points, i) => {
        const line = points();
        const length = line
          .slice(1)
          .reduce((sum, { x, y }, at) => sum + Math.hypot(x - line[at].x, y - line[at].y), 0);
        if (player === ours) checkCost(length, turns[i].cost);
        else if (line.length === 0) throw new Error('A peer found no route');
      });
    },
  };
}

function sessionOf(seed: number, side: number, diagonals: boolean, count: number): Session {
  const random = seeded(seed + 1);
  const costs = Array.from({ length: side * side }, () =>
    random.next() < WALL_SHARE ? Infinity : 1,
  );
  const matrix = Array.from({ length: side }, (_, y) =>
    costs.slice(y * side, (y + 1) * side).map((cost) => Number(cost > 1)),
  );
  const pointOf = (cell: number) => ({ x: cell % side, y: Math.floor(cell / side) });
  const cellsWhere = (test: (cell: number) => boolean) => [...costs.keys()].filter(test);
  const turns = Array.from({ length: count }, () => {
    const wall = random.pick(cellsWhere((cell) => costs[cell] === 1));
    costs[wall] = Infinity;
    const edges = edgesOf({ width: side, height: side, costs, diagonals });
    for (;;) {
      const from = random.pick(cellsWhere((cell) => costs[cell] === 1));
      const best = bellmanFord(costs.length, edges, from);
      const to = random.pick(cellsWhere((cell) => best[cell] >= SHORTEST && best[cell] <= LONGEST));
      if (to !== undefined)
        return { wall: pointOf(wall), from: pointOf(from), to: pointOf(to), cost: best[to] };
    }
  });
  return { matrix, turns };
}

// Written inline, tsx would name it again in every session, by a slow call that no game makes.
const costOf = (value: number) => (value ? Infinity : 1);

const ours: Player = ({ matrix, turns }, diagonals) => {
  const grid = Grid.fromRows(matrix, { cost: costOf, diagonals });
  const finder = new Pathfinder(grid);
  return turns.map(({ wall, from, to }) => {
    grid.setCost(wall, Infinity);
    const { nodes } = finder.find(from, to);
    return () => nodes.map((id) => grid.position(id));
  });
};

const PEERS: Record<string, Player> = {
  easystarjs({ matrix, turns }, diagonals) {
    const finder = new EasyStar.js();
    finder.setGrid(matrix);
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    if (diagonals) finder.enableDiagonals();
    finder.disableCornerCutting();
    // It keeps the caller's matrix, so an edit is a write to that.
    const answers = turns.map(({ wall, from, to }) => {
      let points: Point[] = [];
      matrix[wall.y][wall.x] = 1;
      finder.findPath(from.x, from.y, to.x, to.y, (path) => (points = path ?? []));
      finder.calculate();
      return () => points;
    });
    for (const { wall } of turns) matrix[wall.y][wall.x] = 0;
    return answers;
  },

  'PathFinding.js'({ matrix, turns }, diagonals) {
    const grid = new PF.Grid(matrix);
    const diagonalMovement = PF.DiagonalMovement[diagonals ? 'OnlyWhenNoObstacles' : 'Never'];
    const finder = new PF.AStarFinder({ diagonalMovement });
    return turns.map(({ wall, from, to }, i) => {
      grid.setWalkableAt(wall.x, wall.y, false);
      // A search spoils its grid, so each but the last needs a clone.
      const copy = i < turns.length - 1 ? grid.clone() : grid;
      const path: number[][] = finder.findPath(from.x, from.y, to.x, to.y, copy);
      return () => path.map(([x, y]) => ({ x, y }));
    });
  },

  'ngraph.path'({ matrix, turns }, diagonals) {
    const side = matrix.length;
    const idOf = ({ x, y }: Point) => y * side + x;
    const graph = createGraph<Point>();
    const isOpen = (x: number, y: number) => matrix[y]?.[x] === 0;
    const steps = [
      [1, 0],
      [0, 1],
      ...(diagonals
        ? [
            [1, 1],
            [-1, 1],
          ]
        : []),
    ];
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        if (!isOpen(x, y)) continue;
        graph.addNode(y * side + x, { x, y });
        for (const [dx, dy] of steps) {
          if (isOpen(x + dx, y + dy) && isOpen(x + dx, y) && isOpen(x, y + dy))
            graph.addLink(y * side + x, (y + dy) * side + x + dx);
        }
      }
    }
    const distance = (a: { data: Point }, b: { data: Point }) =>
      Math.hypot(a.data.x - b.data.x, a.data.y - b.data.y);
    const finder = aStar(graph, { distance, heuristic: distance });
    return turns.map(({ wall, from, to }) => {
      graph.removeNode(idOf(wall));
      const path = finder.find(idOf(from), idOf(to));
      return () => path.map(({ data }) => data);
    });
  },
};
