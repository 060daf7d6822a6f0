import { boxBetween, grown } from '../../box.ts';
import type { Random } from '../../random.ts';
import { ROOM_CATEGORIES } from '../../room.ts';
import { CENTRE, moved, turned } from './geometry.ts';
import type { DeckBuilder } from './deck-builder.ts';
import { cutEntrance, type Entrance } from './room-entrances.ts';
import type { RoomSlot } from './room-slots.ts';

export interface FloorBudget {
  readonly floorArea: number;
  readonly rooms: number;
}

/** Stacks rooms on the ribs, a layer at a time, until the deck has floor enough. */
export function placeRooms(
  deck: DeckBuilder,
  ribs: readonly RoomSlot[],
  budget: FloorBudget,
  random: Random,
): Entrance[] {
  const turns = ribs
    .flatMap((rib) => rib.depths.map((_, tier) => ({ rib, tier, due: (tier + 0.6) / rib.bulk })))
    .sort((a, b) => a.due - b.due);
  const hatches: Entrance[] = [];
  /** How far out each rib's last room ends, while it can still grow. */
  const tips = new Map(ribs.map((rib) => [rib, 0]));
  let layer = 0;
  for (const { rib, tier, due } of turns) {
    // A layer that is begun is finished, for symmetry, unless it runs far over.
    const allowance = due > layer ? 1 : 1.2;
    if (deck.floorArea >= budget.floorArea * allowance || deck.modules.length >= budget.rooms)
      break;
    layer = due;
    const tip = tips.get(rib);
    if (tip === undefined) continue;
    tips.delete(rib);
    const { root, out, half, depths, neck, kinds } = rib;
    const [side, back] = [turned(out), moved(CENTRE, out, -1)];
    // The first room slides out until it clears the corridor, which may be slanting.
    const [nearest, furthest] = tier ? [tip + 2, tip + 2] : [2 + neck, 4 + neck + half];
    for (let near = nearest; near <= furthest; near++) {
      const far = near + depths[tier] - 1;
      const box = boxBetween(
        moved(moved(root, out, near), side, -half),
        moved(moved(root, out, far), side, half),
      );
      if (!deck.holds(grown(box, 1)) || !deck.isVacant(box)) continue;
      const width = half < 3 ? random.between(1, 2) : random.pick([1, 2, 2, 3, 3]);
      const hatch = cutEntrance(deck, moved(root, out, near), back, width, near - tip);
      if (!hatch) break;
      hatches.push(hatch);
      const chamfer = Math.min(box.width, box.height) > 10 ? 2 : 1;
      deck.add(box, chamfer, random.pick(random.oneIn(5) ? ROOM_CATEGORIES : kinds), false);
      tips.set(rib, far);
      break;
    }
  }
  return hatches;
}
