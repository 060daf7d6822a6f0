import type { Terrain } from './terrain.ts';

export interface Tile {
  readonly terrain: Terrain;
  /** A cost of this tile's own, in place of its terrain's. */
  readonly cost?: number;
}

/** A change to a station: new tiles by cell, and new costs for whole terrains. */
export interface Edit {
  readonly tiles: ReadonlyMap<number, Tile>;
  readonly costs: ReadonlyMap<Terrain, number>;
}

export const NO_EDIT: Edit = { tiles: new Map(), costs: new Map() };

export function isEmpty(edit: Edit): boolean {
  return edit.tiles.size + edit.costs.size === 0;
}

/** One edit that does `first` and then `second`. */
export function chain(first: Edit, second: Edit): Edit {
  return {
    tiles: new Map([...first.tiles, ...second.tiles]),
    costs: new Map([...first.costs, ...second.costs]),
  };
}
