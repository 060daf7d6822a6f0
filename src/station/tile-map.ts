import type { Point } from '../pathfinding/index.ts';
import type { Edit, Tile } from './map-edit.ts';
import { TERRAIN, TERRAINS, type Terrain } from './terrain.ts';

/** A ladder or lift between the same spot on two decks. */
export interface Shaft {
  readonly kind: 'ladder' | 'lift';
  readonly top: number;
  readonly bottom: number;
}

/**
 * The tiles of a station, as edits leave them. The decks lie one below another, so a tile's `y` counts
 * rows from the top of the first.
 */
export class TileMap {
  readonly height: number;
  protected readonly paintedCosts = new Map<number, number>();
  private readonly terrainCosts = new Map<Terrain, number>();

  /** `terrain` holds each cell's index in TERRAINS. */
  constructor(
    readonly width: number,
    readonly deckHeight: number,
    readonly decks: number,
    readonly terrain: Uint8Array = new Uint8Array(width * deckHeight * decks),
  ) {
    this.height = deckHeight * decks;
  }

  /** The cell under a point in tiles, if the map reaches that far. */
  cellAt(x: number, y: number): number | undefined {
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return inside ? Math.floor(y) * this.width + Math.floor(x) : undefined;
  }

  centreOf(cell: number): Point {
    return { x: (cell % this.width) + 0.5, y: Math.floor(cell / this.width) + 0.5 };
  }

  deckOf(cell: number): number {
    return Math.floor(cell / (this.width * this.deckHeight));
  }

  terrainOn(cell: number): Terrain {
    return TERRAINS[this.terrain[cell]];
  }

  terrainAt(x: number, y: number): Terrain {
    const cell = this.cellAt(x, y);
    return cell === undefined ? 'space' : this.terrainOn(cell);
  }

  paintedCostAt(x: number, y: number): number | undefined {
    return this.paintedCosts.get(this.cellAt(x, y) ?? -1);
  }

  isPainted(cell: number): boolean {
    return this.paintedCosts.size > 0 && this.paintedCosts.has(cell);
  }

  tile(cell: number): Tile {
    return { terrain: this.terrainOn(cell), cost: this.paintedCosts.get(cell) };
  }

  terrainCost(terrain: Terrain): number {
    return this.terrainCosts.get(terrain) ?? TERRAIN[terrain].cost;
  }

  costOf(tile: Tile): number {
    return tile.cost ?? this.terrainCost(tile.terrain);
  }

  /** Applies an edit and returns the one that undoes it, which is empty if nothing changed. */
  apply(edit: Edit): Edit {
    const { tiles, costs } = this.changesIn(edit);
    const undo = { tiles: new Map<number, Tile>(), costs: new Map<Terrain, number>() };
    for (const [cell, tile] of tiles) {
      undo.tiles.set(cell, this.tile(cell));
      this.terrain[cell] = TERRAINS.indexOf(tile.terrain);
      if (tile.cost === undefined) this.paintedCosts.delete(cell);
      else this.paintedCosts.set(cell, tile.cost);
    }
    for (const [terrain, cost] of costs) {
      undo.costs.set(terrain, this.terrainCost(terrain));
      this.terrainCosts.set(terrain, cost);
    }
    return undo;
  }

  /** The part of an edit that differs from the map as it is. */
  changesIn({ tiles, costs }: Edit): Edit {
    const differs = ([cell, { terrain, cost }]: [number, Tile]): boolean =>
      terrain !== this.terrainOn(cell) || cost !== this.paintedCosts.get(cell);
    return {
      tiles: new Map([...tiles].filter(differs)),
      costs: new Map([...costs].filter(([terrain, cost]) => cost !== this.terrainCost(terrain))),
    };
  }

  /** The cells whose cost an edit can change. */
  touchedBy({ tiles, costs }: Edit): number[] {
    const cells = [...tiles.keys()];
    if (costs.size > 0)
      this.terrain.forEach((index, cell) => costs.has(TERRAINS[index]) && cells.push(cell));
    return cells;
  }
}
