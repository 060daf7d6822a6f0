// Slow, plain answers that share no code with the library.
import type { Sketch } from './maps.ts';

export type Edge = [from: number, to: number, cost: number];

const WIND = { east: [1, 0], south: [0, 1], west: [-1, 0], north: [0, -1] };

/** Also the steps off walls, which only a walker who starts on one can take. */
export const edgesAndExitsOf = (map: Sketch) => edgesOf(map, true);

export function edgesOf(
  { width, height, costs, diagonals, oneWay, links }: Sketch,
  leavesWalls = false,
): Edge[] {
  const edges: Edge[] = [];
  for (let from = 0; from < costs.length; from++) {
    const [x, y] = [from % width, Math.floor(from / width) % height];
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        if ((dx === 0 && dy === 0) || (dx !== 0 && dy !== 0 && !diagonals)) continue;
        if (x + dx < 0 || y + dy < 0 || x + dx >= width || y + dy >= height) continue;
        const to = from + dy * width + dx;
        const passable = (cell: number) => {
          const heading = oneWay?.get(cell);
          const against = heading && WIND[heading][0] * dx + WIND[heading][1] * dy < 0;
          return ((leavesWalls && cell === from) || costs[cell] < Infinity) && !against;
        };
        if (![from, to, from + dx, from + dy * width].every(passable)) continue;
        edges.push([from, to, Math.sqrt(dx * dx + dy * dy) * costs[to]]);
      }
    }
  }
  for (const [key, cost] of links ?? []) {
    const [from, to] = key.split(',').map(Number);
    if (cost + (leavesWalls ? 0 : costs[from]) + costs[to] < Infinity) edges.push([from, to, cost]);
  }
  return edges;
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
