import type { NavMap } from '../../../src/station/nav-map.ts';
import type { RouteRequest } from '../../../src/navigation/request.ts';
import { NavigationService } from '../../../src/navigation/navigation-service.ts';
import { sketch, type Random } from '../../support/maps.ts';
import { inProcess } from '../../support/navigation.ts';
import { edgesOf, type Edge } from '../../support/oracle.ts';

export function drawn(drawing: string): NavMap {
  const { width, height, costs } = sketch(drawing);
  const kinds = new Uint8Array(costs.length);
  return { width, height, decks: 1, costs: Float64Array.from(costs), kinds, links: [] };
}

export const openDeck = (width: number, height: number) =>
  drawn(Array.from({ length: height }, () => '.'.repeat(width)).join('/'));

export const COSTS = [1, 1, 1, 1, 0.5, 3, 0.07, Infinity, Infinity, Infinity];

export function randomMap(random: Random, maxWidth: number, maxHeight: number): NavMap {
  const [width, height, decks] = [maxWidth, maxHeight, 3].map((most) => 1 + random.below(most));
  const area = width * height;
  const costs = Float64Array.from({ length: area * decks }, () => random.pick(COSTS));
  const kinds = Uint8Array.from(costs, () => random.pick([0, 0, 0, 0, 0, 0, 1, 2]));
  const links = new Map<number, [number, number, number]>();
  for (let left = 4 * (decks - 1); left > 0; left--) {
    const from = random.below(area * (decks - 1));
    links.set(from, [from, from + area, random.pick([2, 8])]);
  }
  return { width, height, decks, costs, kinds, links: [...links.values()] };
}

/** The oracle's edges in ticks. Avoided cells are walls, except that `start` can be left. */
export function tickEdges(map: NavMap, start: number, avoid: readonly number[] = []): Edge[] {
  const links = new Map<string, number>();
  for (const [from, to, cost] of map.links) {
    links.set(`${from},${to}`, cost).set(`${to},${from}`, cost);
  }
  const edges = (spared: number) => {
    const costs = Array.from(map.costs, (cost, cell) =>
      avoid.includes(map.kinds[cell]) && cell !== spared ? Infinity : cost,
    );
    return edgesOf({ ...map, costs, links, diagonals: true });
  };
  return [
    ...edges(-1).filter(([from]) => from !== start),
    ...edges(start).filter(([from]) => from === start),
  ].map(([from, to, cost]) => [from, to, Math.max(1, Math.round(10 * cost))]);
}

export const trip = (start: number, goal: number, more: Partial<RouteRequest> = {}) =>
  ({ unit: 0, start, goals: [goal], ignore: [], avoid: [], priority: 'crew', ...more }) as const;

export const PLAYER = { priority: 'player' } as const;

export function serve(map: NavMap) {
  const { ports, connect, drain } = inProcess();
  const breakdowns: string[] = [];
  const service = new NavigationService(
    () => map,
    connect,
    (reason) => breakdowns.push(reason),
  );
  /** Runs frames until every request is answered. */
  async function run() {
    do {
      service.frame();
      await drain();
    } while (service.metrics.queueLength > 0);
  }
  return {
    service,
    ports,
    breakdowns,
    drain,
    run,
    ask: async (request: RouteRequest) => {
      const answer = service.request(request);
      await run();
      return answer;
    },
    paint: (cell: number, cost: number, kind = map.kinds[cell]) => {
      map.costs[cell] = cost;
      map.kinds[cell] = kind;
      service.edit([{ cell, cost, kind }]);
    },
  };
}
