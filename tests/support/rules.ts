// Random request rules, and what they mean, worked out with no code from the library.
import type { Random, Sketch } from './maps.ts';
import { edgesOf, type Edge } from './oracle.ts';

export function randomRules(random: Random, { costs }: Sketch) {
  const some = (share: number) => [...costs.keys()].filter(() => random.next() < share);
  const sometimes = <T>(make: () => T) => (random.next() < 0.5 ? make() : undefined);
  const layer = () => costs.map(() => random.pick([0, 0, 0, 0, 0, 0, 0.5, 4, 4, Infinity]));
  return {
    blocked: sometimes(() => some(0.08)),
    ignored: sometimes(() => some(0.1)),
    filter: sometimes(() => (cost: number, id: number) => cost !== 5 && id % 17 !== 3),
    layers: sometimes(() => Array.from({ length: 1 + random.below(2) }, layer)),
  };
}

type Rules = Partial<ReturnType<typeof randomRules>> & { size?: number };

/** Each cell's cost under the rules. */
export function ruledCosts({ costs }: Sketch, { blocked, ignored, filter, layers = [] }: Rules) {
  return costs.map((cost, cell) => {
    const extras = layers.map((layer) => layer[cell]);
    if (ignored?.includes(cell)) {
      return extras.filter(Number.isFinite).reduce((a, b) => a + b, cost < Infinity ? cost : 1);
    }
    if (blocked?.includes(cell) || filter?.(cost, cell) === false) return Infinity;
    return extras.reduce((a, b) => a + b, cost);
  });
}

export function ruledEdges(map: Sketch, rules: Rules): Edge[] {
  const ground = ruledCosts(map, { ignored: rules.ignored });
  return edgesOf({ ...map, costs: ruledCosts(map, rules) }, true, rules.size, ground);
}

/** A step as (dx, dy); undefined for a ride. */
export function moveOf({ width, height, diagonals }: Sketch, from: number, to: number) {
  if (Math.floor(from / (width * height)) !== Math.floor(to / (width * height))) return undefined;
  const move = [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
  return Math.hypot(...move) <= (diagonals ? 1.5 : 1) ? move : undefined;
}
