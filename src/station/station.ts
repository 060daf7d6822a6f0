import { Grid } from '../pathfinding/index.ts';
import { ParsedMaps } from './parsed-maps.ts';
import type { DrawableMap } from './drawable-map.ts';
import type { Edit } from './map-edit.ts';
import type { Fixture } from './fixture.ts';
import { PowerCache } from './power-cache.ts';
import { DARKNESS, RIDE_COST, TERRAIN, TERRAINS } from './terrain.ts';
import { DEFAULT_THEME } from './theme.ts';

const IS_FAN = TERRAINS.map((terrain) => TERRAIN[terrain].heading !== undefined);
const DOOR = TERRAINS.indexOf('door');

/** A level's tiles as they stand now, and the grid of costs that follows for each setting of the power. */
export class Station extends ParsedMaps implements DrawableMap {
  readonly theme = this.level.theme ?? DEFAULT_THEME;
  /** About the memory that one grid takes. */
  readonly gridBytes = 9 * this.terrain.length + 400 * this.shafts.length + 4000;
  private readonly grids = new PowerCache(this.gridBytes, (power) => this.gridWithFans(power));

  fixtureOn(cell: number): Fixture | undefined {
    return this.fixtures.find((fixture) => fixture.cell === cell);
  }

  /** Edits keep the grids in recent use up to date, so ask again after one. */
  gridFor(power: number): Grid {
    return this.grids.get(power);
  }

  /** Whether `gridFor` would answer without making a grid. */
  hasGridFor(power: number): boolean {
    return this.grids.entries.has(power);
  }

  /** With all the power on, no route is cheaper than over this grid. */
  gridWithoutFans(power: number): Grid {
    const costs = new Float64Array(this.terrain.length);
    for (let cell = 0; cell < costs.length; cell++) {
      costs[cell] = this.isLikeCellBefore(cell) ? costs[cell - 1] : this.costUnder(cell, power);
    }
    const grid = new Grid({ width: this.width, height: this.deckHeight, decks: this.decks, costs });
    for (const shaft of this.shafts) {
      if (this.wiring.runs(shaft, power))
        grid.setLink(shaft.top, shaft.bottom, RIDE_COST[shaft.kind]);
    }
    return grid;
  }

  override apply(edit: Edit): Edit {
    const undo = super.apply(edit);
    for (const cell of this.touchedBy(undo)) this.reprice(cell);
    return undo;
  }

  private gridWithFans(power: number): Grid {
    const grid = this.gridWithoutFans(power);
    const { terrain } = this;
    for (let cell = 0; cell < terrain.length; cell++) {
      if (IS_FAN[terrain[cell]]) this.applyFan(grid, cell, power);
    }
    return grid;
  }

  /** Whether a cell is sure to cost what the one before it does. Most of a large map is such runs. */
  private isLikeCellBefore(cell: number): boolean {
    const { terrain, wiring } = this;
    if (cell === 0 || terrain[cell] !== terrain[cell - 1] || terrain[cell] === DOOR) return false;
    const isPainted = this.isPainted(cell) || this.isPainted(cell - 1);
    return !isPainted && wiring.shareRoom(cell, cell - 1);
  }

  private costUnder(cell: number, power: number): number {
    const { wiring } = this;
    const tile = this.tile(cell);
    if (this.costOf(tile) === Infinity) return Infinity;
    if (tile.terrain === 'door' && !wiring.isOpen(cell, power)) return Infinity;
    return this.costOf(tile) * (wiring.isDark(wiring.roomAt(cell), power) ? DARKNESS : 1);
  }

  /** A fan in a dark room stands still, and can be passed either way. */
  private applyFan(grid: Grid, cell: number, power: number): void {
    const { heading } = TERRAIN[this.terrainOn(cell)];
    if (!heading && !grid.barred.has(cell)) return;
    grid.setOneWay(cell, this.wiring.isDark(this.wiring.roomAt(cell), power) ? undefined : heading);
  }

  private reprice(cell: number): void {
    for (const [power, grid] of this.grids.entries) {
      grid.setCost(cell, this.costUnder(cell, power));
      this.applyFan(grid, cell, power);
    }
  }
}
