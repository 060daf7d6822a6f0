import type { CellChange, NavMap } from './nav-map.ts';
import { Grid } from '../pathfinding/index.ts';
import type { RoamStationData } from './roam-station-data.ts';
import { RIDE_COST, TERRAIN, TERRAINS } from './terrain.ts';
import { TileMap } from './tile-map.ts';

/** A Free roam station as it stands now. Everything in it has power. */
export class RoamStation extends TileMap {
  readonly grid: Grid;
  /** The door tiles that are shut. */
  readonly shut = new Set<number>();
  private readonly links: NavMap['links'];

  constructor(readonly plan: RoamStationData) {
    const { size, decks, terrain, shafts } = plan;
    super(size, size, decks, terrain.slice());
    const prices = TERRAINS.map((name) => TERRAIN[name].cost);
    this.grid = new Grid({ width: size, height: size, decks });
    for (let cell = 0; cell < terrain.length; cell++)
      this.grid.storeCost(cell, prices[terrain[cell]]);
    this.links = shafts.map(({ kind, top, bottom }) => [top, bottom, RIDE_COST[kind]]);
    for (const link of this.links) this.grid.setLink(...link);
  }

  get navMap(): NavMap {
    const { width, deckHeight: height, decks, grid, terrain: kinds, links } = this;
    return { width, height, decks, costs: grid.costs, kinds, links };
  }

  /** Brings the grid into line with the tiles and doors of some cells. */
  reprice(cells: readonly number[]): CellChange[] {
    return cells.map((cell) => {
      const tile = this.tile(cell);
      const cost = tile.terrain === 'door' && this.shut.has(cell) ? Infinity : this.costOf(tile);
      this.grid.setCost(cell, cost);
      return { cell, cost, kind: this.terrain[cell] };
    });
  }
}
