import type { Random } from '../generator/random.ts';
import type { Deck, Module } from './deck.ts';

/** A room's floor, or a stretch of corridor between rooms. */
interface Region {
  readonly module: Module | undefined;
  readonly neighbours: Set<Region>;
}

/** Puts leaks in rooms that people pass through, junctions first, but only where there is a way round. */
export function springLeaks(deck: Deck, count: number, random: Random): void {
  const regions = regionsOf(deck);
  const traffic = ({ module, neighbours }: Region): number =>
    module!.isHall ? 4 : Math.min(3, neighbours.size);
  const rooms = random
    .shuffled(
      regions.filter(({ module, neighbours }) => module && !module.role && neighbours.size > 1),
    )
    .sort((a, b) => traffic(b) - traffic(a));
  const leaks = new Set<Region>();
  // Some junctions are spared, or every long trip would be a detour.
  let halls = Math.ceil(deck.modules.filter(({ isHall }) => isHall).length / 4);
  for (const room of rooms) {
    if (leaks.size === count) return;
    if (room.module!.isHall && halls === 0) continue;
    leaks.add(room);
    if (hasWayRound(regions, leaks)) {
      room.module!.role = 'leak';
      halls -= Number(room.module!.isHall);
    } else leaks.delete(room);
  }
}

function hasWayRound(regions: readonly Region[], leaks: ReadonlySet<Region>): boolean {
  const reached = new Set([regions.find((region) => !leaks.has(region))!]);
  for (const { neighbours } of reached) {
    for (const region of neighbours) if (!leaks.has(region)) reached.add(region);
  }
  return reached.size + leaks.size === regions.length;
}

function regionsOf(deck: Deck): Region[] {
  const { owners, size, modules } = deck;
  const regions: Region[] = [];
  const labels = new Int32Array(owners.length).fill(-1);
  const offsets = [1, size, -1, -size];
  for (let first = 0; first < labels.length; first++) {
    if (labels[first] >= 0 || !deck.hasFloor(first)) continue;
    const region: Region = { module: modules[owners[first] - 1], neighbours: new Set() };
    const label = (labels[first] = regions.push(region) - 1);
    const open = [first];
    for (const index of open) {
      for (const offset of offsets) {
        const next = index + offset;
        if (labels[next] === label || !deck.hasFloor(next)) continue;
        if (owners[next] === owners[first]) {
          labels[next] = label;
          open.push(next);
        } else if (labels[next] >= 0) {
          region.neighbours.add(regions[labels[next]]);
          regions[labels[next]].neighbours.add(region);
        }
      }
    }
  }
  return regions;
}
