import { CostSymbols } from './cost-symbols.ts';
import { ParsedMaps } from './parsed-maps.ts';
import type { Edit } from './map-edit.ts';
import { MAX_OWN_COSTS, MAX_SIDE, type Level } from './level-format.ts';
import { TERRAIN } from './terrain.ts';

const LEFT_OUT = {
  typedCost: `A level holds at most ${MAX_OWN_COSTS} costs of its own, so some typed ones were left out.`,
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
  const costSymbols = new CostSymbols(level.costs);
  let isPainted = false;

  for (const [cell, { terrain, cost }] of edits.tiles) {
    // An edit that was undone is still listed, with the tile that the level has.
    const before = plan.tile(cell);
    if (terrain === before.terrain && cost === before.cost) continue;
    const [x, y] = [cell % plan.width, Math.floor(cell / plan.width) % plan.deckHeight];
    if (kept.has(cell) || y >= MAX_SIDE) {
      leftOut.add(kept.has(cell) ? LEFT_OUT.covered : LEFT_OUT.offMap);
      continue;
    }
    const symbol = cost === undefined ? TERRAIN[terrain].symbol : costSymbols.symbolFor(cost);
    if (symbol === undefined) {
      leftOut.add(LEFT_OUT.typedCost);
      continue;
    }
    const map = maps[plan.deckOf(cell)];
    while (map.length <= y) map.push([]);
    while (map[y].length < x) map[y].push(TERRAIN.space.symbol);
    map[y][x] = symbol;
    isPainted = true;
  }
  if ([...edits.costs].some(([terrain, cost]) => cost !== TERRAIN[terrain].cost))
    leftOut.add(LEFT_OUT.terrainCost);

  const decks = level.decks.map((deck, i) => ({
    ...deck,
    map: maps[i].map((row) => row.join('')),
  }));
  const costs = costSymbols.listed;
  const painted = { ...level, par: undefined, decks, ...(costs && { costs, version: 2 as const }) };
  return { level: isPainted ? painted : level, leftOut: [...leftOut] };
}
