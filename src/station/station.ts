import { Grid } from '../pathfinding/index.ts';
import type { DeckPlan } from './deck-plan.ts';
import type { Edit, Tile } from './edit.ts';
import type { Level } from './level.ts';
import type { Room } from './room.ts';
import { TERRAIN, terrainOf, TERRAINS, type Terrain } from './terrain.ts';

/** A level's tiles as they stand now, and the grid of costs that follows from them. */
export class Station implements DeckPlan {
  readonly width: number;
  readonly height: number;
  readonly rooms: readonly Room[];
  readonly grid: Grid;
  /** Each cell's index in TERRAINS. */
  private readonly terrain: Uint8Array;
  private readonly paintedCosts = new Map<number, number>();
  private readonly terrainCosts = new Map<Terrain, number>();

  constructor(level: Level) {
    const [{ map, rooms }] = level.decks;
    const width = Math.max(...map.map((row) => row.length));
    this.width = width;
    this.height = map.length;
    this.rooms = rooms;
    // Editors strip trailing spaces, so a short row ends in open space.
    this.terrain = Uint8Array.from({ length: width * map.length }, (_, cell) =>
      TERRAINS.indexOf(terrainOf(map[Math.floor(cell / width)][cell % width]) ?? 'space'),
    );
    const costs = Float64Array.from(this.terrain, (index) => this.terrainCost(TERRAINS[index]));
    this.grid = new Grid({ width, height: this.height, costs });
  }

  /** The cell under a point in tiles, if the map reaches that far. */
  cellAt(x: number, y: number): number | undefined {
    return this.grid.holds(x, y) ? Math.floor(y) * this.width + Math.floor(x) : undefined;
  }

  terrainAt(x: number, y: number): Terrain {
    return this.grid.holds(x, y) ? TERRAINS[this.terrain[y * this.width + x]] : 'space';
  }

  paintedCostAt(x: number, y: number): number | undefined {
    return this.grid.holds(x, y) ? this.paintedCosts.get(y * this.width + x) : undefined;
  }

  tile(cell: number): Tile {
    return { terrain: TERRAINS[this.terrain[cell]], cost: this.paintedCosts.get(cell) };
  }

  terrainCost(terrain: Terrain): number {
    return this.terrainCosts.get(terrain) ?? TERRAIN[terrain].cost;
  }

  costOf(tile: Tile): number {
    return tile.cost ?? this.terrainCost(tile.terrain);
  }

  /** Applies an edit and returns the one that undoes it, which is empty if nothing changed. */
  apply(edit: Edit): Edit {
    const undo = { tiles: new Map<number, Tile>(), costs: new Map<Terrain, number>() };
    for (const [cell, tile] of edit.tiles) {
      const old = this.tile(cell);
      if (old.terrain === tile.terrain && old.cost === tile.cost) continue;
      undo.tiles.set(cell, old);
      this.terrain[cell] = TERRAINS.indexOf(tile.terrain);
      if (tile.cost === undefined) this.paintedCosts.delete(cell);
      else this.paintedCosts.set(cell, tile.cost);
      this.reprice(cell);
    }
    for (const [terrain, cost] of edit.costs) {
      if (cost === this.terrainCost(terrain)) continue;
      undo.costs.set(terrain, this.terrainCost(terrain));
      this.terrainCosts.set(terrain, cost);
      this.terrain.forEach((index, cell) => {
        if (TERRAINS[index] === terrain) this.reprice(cell);
      });
    }
    return undo;
  }

  private reprice(cell: number): void {
    this.grid.setCost(cell, this.costOf(this.tile(cell)));
  }
}
