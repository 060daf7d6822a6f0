import type { Random } from '../../random.ts';
import type { DeckBuilder, PlacedRoom } from './deck-builder.ts';

/** A room's floor, or a stretch of corridor between rooms. */
interface Region {
  readonly room: PlacedRoom | undefined;
  readonly neighbours: Set<Region>;
}

/** Puts leaks in rooms that people pass through, junctions first, but only where there is a way round. */
export function placeLeaks(deck: DeckBuilder, count: number, random: Random): void {
  const regions = regionsOf(deck);
  const traffic = ({ room, neighbours }: Region): number =>
    room!.isHall ? 4 : Math.min(3, neighbours.size);
  const candidates = random
    .shuffled(regions.filter(({ room, neighbours }) => room && !room.role && neighbours.size > 1))
    .sort((a, b) => traffic(b) - traffic(a));
  let left = count;
  // Some junctions are spared, or every long trip would be a detour.
  let hallsLeft = Math.ceil(deck.rooms.filter(({ isHall }) => isHall).length / 4);
  for (const candidate of candidates.map(({ room }) => room!)) {
    if (left === 0) return;
    if (candidate.role || (candidate.isHall && hallsLeft === 0)) continue;
    candidate.role = 'leak';
    if (hasWayRound(regions)) {
      left--;
      hallsLeft -= Number(candidate.isHall);
    } else candidate.role = undefined;
  }
}

function hasWayRound(regions: readonly Region[]): boolean {
  const isSafe = ({ room }: Region): boolean => room?.role !== 'leak';
  const safe = regions.filter(isSafe);
  const reached = new Set([safe[0]]);
  for (const { neighbours } of reached) {
    for (const region of neighbours) if (isSafe(region)) reached.add(region);
  }
  return reached.size === safe.length;
}

function regionsOf(deck: DeckBuilder): Region[] {
  const { size, rooms } = deck;
  // Radiation fills a room's whole rectangle, and so any corridor that passes through a chamfer.
  const owners = new Uint16Array(size * size);
  rooms.forEach(({ x, y, width, height }, i) => {
    for (let row = y; row < y + height; row++)
      owners.fill(i + 1, row * size + x, row * size + x + width);
  });
  const regions: Region[] = [];
  const labels = new Int32Array(owners.length).fill(-1);
  const offsets = [1, size, -1, -size];
  for (let first = 0; first < labels.length; first++) {
    if (labels[first] >= 0 || !deck.hasFloor(first)) continue;
    const region: Region = { room: rooms[owners[first] - 1], neighbours: new Set() };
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
