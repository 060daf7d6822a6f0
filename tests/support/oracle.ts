// Slow, plain answers that share no code with the library.
import type { Sketch } from './maps.ts';

export type Edge = [from: number, to: number, cost: number];

const WIND = { east: [1, 0], south: [0, 1], west: [-1, 0], north: [0, -1] };

/** Also the steps off walls, which only a walker who starts on one can take. */
export const edgesAndExitsOf = (map: Sketch) => edgesOf(map, true);

/** `size` is the side of a body. `ground` is what each cell costs before a request's rules add to it. */
export function edgesOf(map: Sketch, leavesWalls = false, size = 1, ground = map.costs): Edge[] {
  const { width, height, costs, diagonals, oneWay, links } = map;
  const { corners = 'avoid', diagonalCost = Math.SQRT2 } = map;
  const extra = (from: number, to: number) => map.edges?.get(`${from},${to}`) ?? 0;
  const prices = bodyCosts(map, size);
  const edges: Edge[] = [];
  for (let from = 0; from < costs.length; from++) {
    if (!leavesWalls && prices[from] === Infinity) continue;
    const [x, y] = [from % width, Math.floor(from / width) % height];
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        const isDiagonal = dx !== 0 && dy !== 0;
        if ((dx === 0 && dy === 0) || (isDiagonal && !diagonals)) continue;
        if (x + dx < 0 || y + dy < 0 || x + dx >= width || y + dy >= height) continue;
        const to = from + dy * width + dx;
        const isAgainst = (cell: number) => {
          const heading = oneWay?.get(cell);
          return heading && WIND[heading][0] * dx + WIND[heading][1] * dy < 0;
        };
        const tolls = cellsUnder(map, from, size).map((a) => {
          const [b, across, down] = [a + to - from, a + dx, a + dy * width];
          if ([a, b, across, down].some(isAgainst)) return Infinity;
          if (!isDiagonal) return extra(a, b);
          return extra(a, across) + extra(across, b) + extra(a, down) + extra(down, b)
            ? Infinity
            : 0;
        });
        const openSides = [from + dx, to - dx].filter((side) => prices[side] < Infinity).length;
        if (isDiagonal && openSides < { avoid: 2, cut: 1, squeeze: 0 }[corners]) continue;
        edges.push([from, to, (isDiagonal ? diagonalCost : 1) * prices[to] + Math.max(...tolls)]);
      }
    }
  }
  for (const [key, cost] of links ?? []) {
    const [from, to] = key.split(',').map(Number);
    if ((leavesWalls ? 0 : prices[from]) + prices[to] === Infinity) continue;
    const added = cellsUnder(map, to, size).map((cell) => costs[cell] - ground[cell]);
    edges.push([from, to, cost + Math.max(...added)]);
  }
  return edges.filter(([, , cost]) => cost < Infinity);
}

function cellsUnder({ width, height }: Sketch, corner: number, size: number): number[] {
  if (size === 1) return [corner];
  const [x, y] = [corner % width, Math.floor(corner / width) % height];
  return Array.from({ length: size * size }, (_, i) => [i % size, Math.floor(i / size)])
    .filter(([dx, dy]) => x + dx < width && y + dy < height)
    .map(([dx, dy]) => corner + dy * width + dx);
}

/** What a square body pays to stand with its top left on each cell. */
export function bodyCosts(map: Sketch, size: number): number[] {
  const isShut = (a: number, b: number) => map.edges?.get(`${a},${b}`) === Infinity;
  return map.costs.map((_, corner) => {
    const under = cellsUnder(map, corner, size);
    const isSplit = under.some((a) => under.some((b) => a !== b && isShut(a, b) && isShut(b, a)));
    if (under.length < size * size || isSplit) return Infinity;
    return Math.max(...under.map((cell) => map.costs[cell]));
  });
}

export function bellmanFord(size: number, edges: Edge[], start: number): number[] {
  const best = Array.from({ length: size }, () => Infinity);
  best[start] = 0;
  for (let changed = true; changed;) {
    changed = false;
    for (const edge of edges) {
      const cost = best[edge[0]] + edge[2];
      if (cost >= best[edge[1]]) continue;
      best[edge[1]] = cost;
      changed = true;
    }
  }
  return best;
}

/** What walking a list of nodes costs; Infinity if any step of it is not an edge. */
export function walk(edges: Edge[], nodes: readonly number[]): number {
  const visited = new Set(nodes);
  const near = edges.filter((edge) => visited.has(edge[0]) && visited.has(edge[1]));
  let total = 0;
  for (let i = 1; i < nodes.length; i++) {
    const ways = near.filter((edge) => edge[0] === nodes[i - 1] && edge[1] === nodes[i]);
    total += Math.min(...ways.map(([, , cost]) => cost));
  }
  return total;
}

export const sameCost = (a: number, b: number) =>
  a === b || Math.abs(a - b) <= 1e-10 * Math.min(a, b);
