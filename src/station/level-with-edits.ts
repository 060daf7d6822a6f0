import { ParsedMaps } from './parsed-maps.ts';
import type { Edit } from './map-edit.ts';
import { MAX_SIDE, type Level } from './level-format.ts';
import { GROUNDS, TERRAIN, type Terrain } from './terrain.ts';

const LEFT_OUT = {
  typedCost: 'A level holds no typed costs, so those tiles became the terrain nearest in cost.',
  terrainCost: 'A level cannot reprice a terrain, so each has its usual cost again.',
  covered: 'Paint on the start, the Janitor, a fixture, a ladder or a lift was left out.',
  offMap: `Paint below row ${MAX_SIDE - 1} was left out, as a map ends there.`,
};

/**
 * A level with the Nav console's paint written into its maps. `leftOut` has a sentence for the player
 * on each kind of edit that a level cannot hold.
 */
export function levelWithEdits(level: Level, edits: Edit): { level: Level; leftOut: string[] } {
  const plan = new ParsedMaps(level);
  // A tile has one symbol, and these go on working under the console's paint.
  const kept = new Set([
    plan.start,
    plan.janitor,
    ...plan.fixtures.map(({ cell }) => cell),
    ...plan.shafts.flatMap(({ top, bottom }) => [top, bottom]),
  ]);
  const maps = level.decks.map(({ map }) => map.map((row) => row.split('')));
  const leftOut = new Set<string>();
  let isPainted = false;

  for (const [cell, { terrain: painted, cost }] of edits.tiles) {
    const terrain = cost === undefined ? painted : groundNearest(cost);
    const isExact = cost === undefined || cost === TERRAIN[terrain].cost;
    // An edit that was undone is still listed, with the tile that the level has.
    const isSame = terrain === plan.terrainOn(cell);
    if (isSame && isExact) continue;
    const [x, y] = [cell % plan.width, Math.floor(cell / plan.width) % plan.deckHeight];
    if (kept.has(cell) || y >= MAX_SIDE) {
      leftOut.add(kept.has(cell) ? LEFT_OUT.covered : LEFT_OUT.offMap);
      continue;
    }
    if (!isExact) leftOut.add(LEFT_OUT.typedCost);
    if (isSame) continue;
    const map = maps[plan.deckOf(cell)];
    while (map.length <= y) map.push([]);
    while (map[y].length < x) map[y].push(TERRAIN.space.symbol);
    map[y][x] = TERRAIN[terrain].symbol;
    isPainted = true;
  }
  if ([...edits.costs].some(([terrain, cost]) => cost !== TERRAIN[terrain].cost))
    leftOut.add(LEFT_OUT.terrainCost);

  const decks = level.decks.map((deck, i) => ({
    ...deck,
    map: maps[i].map((row) => row.join('')),
  }));
  return { level: isPainted ? { ...level, par: undefined, decks } : level, leftOut: [...leftOut] };
}

/** Of two that are as near, the cheaper. */
function groundNearest(cost: number): Terrain {
  const distance = (terrain: Terrain): number => Math.abs(TERRAIN[terrain].cost - cost);
  return GROUNDS.reduce((best, each) => (distance(each) < distance(best) ? each : best));
}
