import { Grid, type Point } from '../pathfinding/index.ts';
import { Blueprint } from './blueprint.ts';
import type { DeckPlan } from './deck-plan.ts';
import type { Edit, Tile } from './edit.ts';
import type { Fixture } from './fixture.ts';
import { DARKNESS, RIDE_COST, TERRAIN, TERRAINS, type Terrain } from './terrain.ts';

/** A level's tiles as they stand now, and the grid of costs that follows for each setting of the power. */
export class Station extends Blueprint implements DeckPlan {
  private readonly paintedCosts = new Map<number, number>();
  private readonly terrainCosts = new Map<Terrain, number>();
  private readonly grids = new Map<number, Grid>();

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

  fixtureOn(cell: number): Fixture | undefined {
    return this.fixtures.find((fixture) => fixture.cell === cell);
  }

  terrainAt(x: number, y: number): Terrain {
    const cell = this.cellAt(x, y);
    return cell === undefined ? 'space' : this.terrainOn(cell);
  }

  paintedCostAt(x: number, y: number): number | undefined {
    return this.paintedCosts.get(this.cellAt(x, y) ?? -1);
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

  /** Kept up to date through edits. */
  gridFor(power: number): Grid {
    if (!this.grids.has(power)) {
      const grid = this.gridWithoutFans(power);
      this.terrain.forEach((_, cell) => this.blow(grid, cell, power));
      this.grids.set(power, grid);
    }
    return this.grids.get(power)!;
  }

  /** With all the power on, no route is cheaper than over this grid. */
  gridWithoutFans(power: number): Grid {
    const costs = Float64Array.from(this.terrain, (_, cell) => this.costUnder(cell, power));
    const decks = this.height / this.deckHeight;
    const grid = new Grid({ width: this.width, height: this.deckHeight, decks, costs });
    for (const shaft of this.shafts) {
      if (this.wiring.runs(shaft, power))
        grid.setLink(shaft.top, shaft.bottom, RIDE_COST[shaft.kind]);
    }
    return grid;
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

  private costUnder(cell: number, power: number): number {
    const { wiring } = this;
    const tile = this.tile(cell);
    if (tile.terrain === 'door' && !wiring.isOpen(cell, power)) return Infinity;
    return this.costOf(tile) * (wiring.isDark(wiring.roomAt(cell), power) ? DARKNESS : 1);
  }

  /** A fan in a dark room stands still, and can be passed either way. */
  private blow(grid: Grid, cell: number, power: number): void {
    const { heading } = TERRAIN[this.terrainOn(cell)];
    if (!heading && !grid.barred.has(cell)) return;
    grid.setOneWay(cell, this.wiring.isDark(this.wiring.roomAt(cell), power) ? undefined : heading);
  }

  private reprice(cell: number): void {
    for (const [power, grid] of this.grids) {
      grid.setCost(cell, this.costUnder(cell, power));
      this.blow(grid, cell, power);
    }
  }
}
