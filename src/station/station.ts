import { Grid } from '../pathfinding/index.ts';
import { Blueprint } from './blueprint.ts';
import type { DeckPlan } from './deck-plan.ts';
import type { Edit } from './edit.ts';
import type { Fixture } from './fixture.ts';
import { DARKNESS, RIDE_COST, TERRAIN } from './terrain.ts';
import { DEFAULT_THEME } from './theme.ts';

/** A level's tiles as they stand now, and the grid of costs that follows for each setting of the power. */
export class Station extends Blueprint implements DeckPlan {
  readonly theme = this.level.theme ?? DEFAULT_THEME;
  private readonly grids = new Map<number, Grid>();

  fixtureOn(cell: number): Fixture | undefined {
    return this.fixtures.find((fixture) => fixture.cell === cell);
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

  private costUnder(cell: number, power: number): number {
    const { wiring } = this;
    const tile = this.tile(cell);
    if (this.costOf(tile) === Infinity) return Infinity;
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
