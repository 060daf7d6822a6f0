import { Pathfinder, type Grid } from '../../pathfinding/index.ts';
import { TERRAIN, type Terrain } from '../../station/terrain.ts';
import type { GameRules } from './game-rules.ts';
import type { State } from './state.ts';

/** A door or a lift with no power. `sockets` holds the bits of those that would run it. */
interface Unpowered {
  readonly reason: 'door' | 'lift';
  readonly cell: number;
  readonly sockets: number;
}

export type UnreachableReason =
  | { readonly reason: 'solid'; readonly terrain: Terrain }
  | { readonly reason: 'debris track' | 'no gap in the debris' | 'fans' }
  | { readonly reason: 'sealed'; readonly goal: number }
  | Unpowered;

/** Why the astronaut cannot go to a cell. It lifts one restriction at a time until a route appears. */
export function whyUnreachable(rules: GameRules, from: State, goal: number): UnreachableReason {
  const { station, hazards } = rules;
  const terrain = station.terrainOn(goal);
  if (TERRAIN[terrain].cost === Infinity) return { reason: 'solid', terrain };
  if (hazards.isTrack(goal)) return { reason: 'debris track' };

  const power = rules.powerOf(from);
  const hasWay = (grid: Grid): boolean =>
    new Pathfinder(grid).find(from.cell, goal).status === 'found';
  // A search of a large map takes long, so a restriction that the level lacks is not tried.
  if (hazards.period > 1 && hasWay(station.gridFor(power)))
    return { reason: 'no gap in the debris' };
  if (station.hasFans && hasWay(station.gridWithoutFans(power))) return { reason: 'fans' };
  return firstUnpowered(rules, from, goal) ?? { reason: 'sealed', goal };
}

/** The first door or lift without power on the route that would be taken if everything had power. */
function firstUnpowered(rules: GameRules, from: State, goal: number): Unpowered | undefined {
  const { station } = rules;
  const { wiring } = station;
  if (wiring.sockets === 0) return undefined;
  const power = rules.powerOf(from);
  const { nodes } = new Pathfinder(station.gridWithoutFans(wiring.sockets)).find(from.cell, goal);
  for (const [i, cell] of nodes.entries()) {
    if (i > 0 && wiring.doors.has(cell) && !wiring.isOpen(cell, power))
      return { reason: 'door', cell, sockets: wiring.doors.get(cell)! };
    const ends = [cell, nodes[i + 1]];
    const shaft = station.shafts.find(
      ({ top, bottom }) => ends.includes(top) && ends.includes(bottom),
    );
    if (shaft && !wiring.runs(shaft, power))
      return { reason: 'lift', cell, sockets: wiring.socketsOf(shaft) };
  }
  return undefined;
}
