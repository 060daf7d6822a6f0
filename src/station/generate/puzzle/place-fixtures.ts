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
export function placePuzzle(hull: Hull, recipe: DifficultySettings, random: Random): boolean {
  const { halls, podBay, sheet } = hull;
  const wired = fitDoors(hull, recipe, random);
  // A cell that starts in a socket lights a room from the first, for better or worse.
  const lit = random.oneIn(2) ? random.pick(wired) : undefined;
  // The pod is drawn about two tiles wide, so it needs floor on all eight sides.
  const pads = tilesOf(grown(podBay, -1)).filter((tile) => fromCorner(podBay, tile) > 2);
  sheet.stand(random.pick(pads), 'P');
  return (
    wired.every((hall) => placeSupplies(hull, hall === lit ? 'F' : 'S', [hall], random)) &&
    placeSupplies(hull, START_SYMBOL, halls, random) &&
    (lit !== undefined || placeSupplies(hull, 'C', halls, random)) &&
    (recipe.cells === 1 || placeSupplies(hull, 'C', halls, random))
  );
}

/** Stands something in the emptiest of `bays` that has a place for it. */
export function placeSupplies(
  hull: Hull,
  symbol: string,
  bays: readonly BareRoom[],
  random: Random,
): boolean {
  const clutter = (bay: BareRoom): number => hull.sheet.fixturesIn(bay).length;
  for (const bay of random.shuffled(bays).sort((a, b) => clutter(a) - clutter(b))) {
    const spot = spotIn(hull, bay, random);
    if (!spot) continue;
    hull.sheet.stand(spot, symbol);
    return true;
  }
  return false;
}

/** Clear of the chamfers, the doorways and the other fixtures. */
export function spotIn({ sheet }: Hull, bay: BareRoom, random: Random): Point | undefined {
  const spots = floorOf(bay).filter((at) => fromCorner(bay, at) > bay.chamfer && sheet.isSpare(at));
  return spots.length > 0 ? random.pick(spots) : undefined;
}

/** Returns the halls that get a socket. */
function fitDoors(hull: Hull, recipe: DifficultySettings, random: Random): BareRoom[] {
  const { halls, layout, podBay, sheet, vaults } = hull;
  const wired = new Set<BareRoom>();
  for (const bay of recipe.isPodLocked ? [podBay, ...vaults] : vaults) {
    const [hall] = layout.neighboursOf(bay);
    sheet.paint(gapOf(layout.passagesOf(bay)[0], hall), 'door');
    wired.add(hall);
  }
  for (const hall of random.shuffled(halls)) if (wired.size < recipe.sockets) wired.add(hall);

  const loops = random.shuffled(hull.loops);
  for (const passage of loops.splice(0, random.pick(recipe.fans))) fitFan(hull, passage, random);
  // A door on a loop is a short cut to be bought, for the crew as well.
  for (const passage of loops) {
    const hall = random.pick([passage.from, passage.to]);
    if (wired.has(hall) && random.oneIn(3)) sheet.paint(gapOf(passage, hall), 'door');
  }
  return [...wired];
}

/** In the wall of a bay but not in its room, so it blows whatever the power. */
function fitFan({ sheet }: Hull, passage: Passage, random: Random): void {
  const { from } = passage;
  const gap = gapOf(passage, from);
  const isInSide = gap.x < from.x || gap.x >= from.x + from.width;
  sheet.paint(
    gap,
    random.pick<Terrain>(isInSide ? ['fanEast', 'fanWest'] : ['fanNorth', 'fanSouth']),
  );
}
