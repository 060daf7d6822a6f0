import { boxBetween, grown } from '../../box.ts';
import type { Random } from '../../random.ts';
import { ROOM_CATEGORIES } from '../../room.ts';
import { CENTRE, moved, turned } from './geometry.ts';
import type { DeckBuilder } from './deck-builder.ts';
import { cutEntrance, type Entrance } from './room-entrances.ts';
import type { RoomSlot } from './room-slots.ts';

interface FloorBudget {
  readonly floorArea: number;
  readonly rooms: number;
}

/**
 * Stacks rooms on the slots, a layer at a time, until the deck has enough floor. Returns their
 * entrances.
 */
export function placeRooms(
  deck: DeckBuilder,
  slots: readonly RoomSlot[],
  budget: FloorBudget,
  random: Random,
): Entrance[] {
  const turns = slots
    .flatMap((slot) =>
      slot.depths.map((_, tier) => ({ slot, tier, due: (tier + 0.6) / slot.roomWeight })),
    )
    .sort((a, b) => a.due - b.due);
  const entrances: Entrance[] = [];
  /**
   * How far from the corridor each slot's last room ends. A slot is removed once a room fails to
   * fit.
   */
  const tips = new Map(slots.map((slot) => [slot, 0]));
  let layer = 0;
  for (const { slot, tier, due } of turns) {
    // A layer that is begun is finished, for symmetry, unless it runs far over.
    const allowance = due > layer ? 1 : 1.2;
    if (deck.floorArea >= budget.floorArea * allowance || deck.rooms.length >= budget.rooms) break;
    layer = due;
    const tip = tips.get(slot);
    if (tip === undefined) continue;
    tips.delete(slot);
    const { root, out, half, depths, setback, kinds } = slot;
    const [side, back] = [turned(out), moved(CENTRE, out, -1)];
    // The first room slides out until it clears the corridor, which may be slanting.
    const [nearest, furthest] = tier ? [tip + 2, tip + 2] : [2 + setback, 4 + setback + half];
    for (let near = nearest; near <= furthest; near++) {
      const far = near + depths[tier] - 1;
      const box = boxBetween(
        moved(moved(root, out, near), side, -half),
        moved(moved(root, out, far), side, half),
      );
      if (!deck.isInBounds(grown(box, 1)) || !deck.isVacant(box)) continue;
      const width = half < 3 ? random.between(1, 2) : random.pick([1, 2, 2, 3, 3]);
      const entrance = cutEntrance(deck, moved(root, out, near), back, width, near - tip);
      if (!entrance) break;
      entrances.push(entrance);
      const chamfer = Math.min(box.width, box.height) > 10 ? 2 : 1;
      deck.add(box, chamfer, random.pick(random.oneIn(5) ? ROOM_CATEGORIES : kinds), false);
      tips.set(slot, far);
      break;
    }
  }
  return entrances;
}
