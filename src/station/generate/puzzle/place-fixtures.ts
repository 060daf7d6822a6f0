import type { Point } from '../../../pathfinding/index.ts';
import { START_SYMBOL } from '../../fixture.ts';
import type { Terrain } from '../../terrain.ts';
import { floorOf, type BareRoom } from '../shared/bare-room.ts';
import { fromCorner, grown, tilesOf } from '../../box.ts';
import type { Hull } from './hull.ts';
import { gapOf, type Passage } from './passage.ts';
import type { Random } from '../../random.ts';
import type { DifficultySettings } from './difficulty-settings.ts';

/** Puts in the doors, fans, sockets and cells, the pod and the astronaut. False if they do not fit. */
export function placePuzzle(hull: Hull, settings: DifficultySettings, random: Random): boolean {
  const { halls, podBay, builder } = hull;
  const wired = placeDoorsAndFans(hull, settings, random);
  // A cell that starts in a socket lights a room from the first, for better or worse.
  const lit = random.oneIn(2) ? random.pick(wired) : undefined;
  // The pod is drawn about two tiles wide, so it needs floor on all eight sides.
  const pads = tilesOf(grown(podBay, -1)).filter((tile) => fromCorner(podBay, tile) > 2);
  builder.placeFixture(random.pick(pads), 'P');
  return (
    wired.every((hall) => placeInEmptiestRoom(hull, hall === lit ? 'F' : 'S', [hall], random)) &&
    placeInEmptiestRoom(hull, START_SYMBOL, halls, random) &&
    (lit !== undefined || placeInEmptiestRoom(hull, 'C', halls, random)) &&
    (settings.cells === 1 || placeInEmptiestRoom(hull, 'C', halls, random))
  );
}

/** Puts a fixture in the emptiest of `rooms` that has a place for it. Returns false if none has. */
export function placeInEmptiestRoom(
  hull: Hull,
  symbol: string,
  rooms: readonly BareRoom[],
  random: Random,
): boolean {
  const clutter = (room: BareRoom): number => hull.builder.fixturesIn(room).length;
  for (const room of random.shuffled(rooms).sort((a, b) => clutter(a) - clutter(b))) {
    const spot = spotIn(hull, room, random);
    if (!spot) continue;
    hull.builder.placeFixture(spot, symbol);
    return true;
  }
  return false;
}

/** A random tile of a room that is clear of its corners, doorways and other fixtures. */
export function spotIn({ builder }: Hull, room: BareRoom, random: Random): Point | undefined {
  const spots = floorOf(room).filter(
    (at) => fromCorner(room, at) > room.chamfer && builder.isAvailable(at),
  );
  return spots.length > 0 ? random.pick(spots) : undefined;
}

/** Places the doors and fans, and returns the halls that need a socket. */
function placeDoorsAndFans(hull: Hull, settings: DifficultySettings, random: Random): BareRoom[] {
  const { halls, layout, podBay, builder, vaults } = hull;
  const wired = new Set<BareRoom>();
  for (const room of settings.isPodLocked ? [podBay, ...vaults] : vaults) {
    const [hall] = layout.neighboursOf(room);
    builder.paint(gapOf(layout.passagesOf(room)[0], hall), 'door');
    wired.add(hall);
  }
  for (const hall of random.shuffled(halls)) if (wired.size < settings.sockets) wired.add(hall);

  const loops = random.shuffled(hull.loops);
  for (const passage of loops.splice(0, random.pick(settings.fans)))
    placeFan(hull, passage, random);
  // A door on a loop makes a short cut that costs a power cell, and that the crew will use too.
  for (const passage of loops) {
    const hall = random.pick([passage.from, passage.to]);
    if (wired.has(hall) && random.oneIn(3)) builder.paint(gapOf(passage, hall), 'door');
  }
  return [...wired];
}

/** The fan goes in a room's wall, outside the room itself, so it blows with or without power. */
function placeFan({ builder }: Hull, passage: Passage, random: Random): void {
  const { from } = passage;
  const gap = gapOf(passage, from);
  const isInSide = gap.x < from.x || gap.x >= from.x + from.width;
  builder.paint(
    gap,
    random.pick<Terrain>(isInSide ? ['fanEast', 'fanWest'] : ['fanNorth', 'fanSouth']),
  );
}
