import type { Point } from '../../pathfinding/index.ts';
import { START_SYMBOL } from '../fixture.ts';
import type { Terrain } from '../terrain.ts';
import { floorOf, type Bay } from './bay.ts';
import { distance, fromCorner, grown, tilesOf } from './box.ts';
import type { Hull } from './hull.ts';
import type { Passage } from './passage.ts';
import type { Random } from './random.ts';
import type { Recipe } from './recipe.ts';

/** Puts in the doors, fans, sockets and cells, the pod and the astronaut. False if they do not fit. */
export function wire(hull: Hull, recipe: Recipe, random: Random): boolean {
  const { halls, podBay, sheet, vaults } = hull;
  const cells = random.pick(recipe.cells);
  // Crew stay put while the pod's door is shut, so a second cell is needed to steer them.
  const locked = recipe.crew === 0 || (cells > 1 && !random.oneIn(3)) ? [podBay, ...vaults] : vaults;
  const wired = fitDoors(hull, locked, recipe, random);
  // A cell that starts in a socket lights a room from the first, for better or worse.
  const lit = random.oneIn(2) ? random.pick(wired) : undefined;
  // The pod is drawn about two tiles wide, so it needs floor on all eight sides.
  const pads = tilesOf(grown(podBay, -1)).filter((tile) => fromCorner(podBay, tile) > 2);
  sheet.stand(random.pick(pads), 'P');
  return (
    wired.every((hall) => stow(hull, hall === lit ? 'F' : 'S', [hall], random)) &&
    stow(hull, START_SYMBOL, halls, random) &&
    (lit !== undefined || stow(hull, 'C', halls, random)) &&
    (cells < 2 || stow(hull, 'C', random.oneIn(3) ? [...vaults, ...halls] : halls, random))
  );
}

/** Stands something in the emptiest of `bays` that has a place for it. */
export function stow(hull: Hull, symbol: string, bays: readonly Bay[], random: Random): boolean {
  const clutter = (bay: Bay): number =>
    hull.sheet.fixturesIn(bay).length - Number(hull.vaults.includes(bay));
  for (const bay of random.shuffled(bays).sort((a, b) => clutter(a) - clutter(b))) {
    const spot = spotIn(hull, bay, random);
    if (!spot) continue;
    hull.sheet.stand(spot, symbol);
    return true;
  }
  return false;
}

/** Clear of the chamfers, the doorways and the other fixtures. */
export function spotIn({ sheet }: Hull, bay: Bay, random: Random): Point | undefined {
  const spots = floorOf(bay).filter((at) => fromCorner(bay, at) > bay.chamfer && sheet.isSpare(at));
  return spots.length > 0 ? random.pick(spots) : undefined;
}

/** Returns the halls that get a socket. */
function fitDoors(hull: Hull, locked: readonly Bay[], recipe: Recipe, random: Random): Bay[] {
  const { halls, layout, sheet } = hull;
  const wired = new Set<Bay>();
  const shut = ({ tiles }: Passage, hall: Bay): void => {
    sheet.paint(tiles.find((tile) => distance(hall, tile) === 1)!, 'door');
    wired.add(hall);
  };
  for (const bay of locked) shut(layout.passagesOf(bay)[0], layout.neighboursOf(bay)[0]);
  const sockets = random.pick(recipe.sockets);
  for (const hall of random.shuffled(halls)) if (wired.size < sockets) wired.add(hall);

  const draughty = random.shuffled(hull.loops).slice(0, random.pick(recipe.fans));
  for (const passage of draughty) {
    const middle = passage.tiles.length >> 1;
    sheet.paint(passage.tiles[middle], fanFor(passage, middle, random));
  }
  for (const passage of layout.passages) {
    const ends = random.shuffled([passage.from, passage.to]);
    if (draughty.includes(passage) || !ends.every((end) => halls.includes(end))) continue;
    if (wired.has(ends[0]) && random.oneIn(3)) shut(passage, ends[0]);
  }
  return [...wired];
}

function fanFor({ from, tiles }: Passage, index: number, random: Random): Terrain {
  const { x, y } = tiles[index];
  const isInRow = index > 0 ? tiles[index - 1].y === y : x < from.x || x >= from.x + from.width;
  return random.pick<Terrain>(isInRow ? ['fanEast', 'fanWest'] : ['fanNorth', 'fanSouth']);
}

