import { Grid } from '../../pathfinding/index.ts';
import type { NavMap } from '../../station/nav-map.ts';
import { TickSpace } from '../../station/ticks.ts';
import { ConnectedComponents } from '../../station/connected-components.ts';
import { avoidKey } from './trip.ts';
import { CostLayers } from './cost-layers.ts';
import { LruMap } from './lru-map.ts';

/** How many terrain filters keep their components, at 4 bytes a cell each. */
const MAX_FILTERS = 4;

/** The worker's copy of the map, with its layers and its components. */
export class MapCopy {
  readonly grid: Grid;
  readonly ticks: TickSpace;
  readonly kinds: Uint8Array;
  readonly layers: CostLayers;
  private readonly unfiltered: ConnectedComponents;
  private readonly filtered = new LruMap<ConnectedComponents>(MAX_FILTERS);

  constructor({ width, height, decks, costs, kinds, links }: NavMap) {
    this.grid = new Grid({ width, height, decks, costs });
    for (const [from, to, cost] of links) this.grid.setLink(from, to, cost);
    this.ticks = new TickSpace(this.grid);
    this.kinds = kinds;
    this.layers = new CostLayers(this.grid);
    this.unfiltered = this.findComponents([]);
  }

  get revision(): number {
    return this.grid.editLog.revision;
  }

  edit(cell: number, cost: number, kind: number): void {
    const { grid, kinds } = this;
    // The grid records only a change of cost.
    if (cost === grid.costs[cell] && kind !== kinds[cell]) grid.editLog.record(cell);
    grid.setCost(cell, cost);
    kinds[cell] = kind;
    this.unfiltered.update(cell);
    for (const components of this.filtered.values()) components.update(cell);
  }

  componentsFor(avoid: readonly number[]): ConnectedComponents {
    if (avoid.length === 0) return this.unfiltered;
    const filter = avoidKey(avoid);
    const components = this.filtered.get(filter) ?? this.findComponents(avoid);
    this.filtered.set(filter, components);
    return components;
  }

  private findComponents(avoid: readonly number[]): ConnectedComponents {
    const { grid, kinds } = this;
    return new ConnectedComponents(
      grid,
      (cell) => grid.costs[cell] < Infinity && !avoid.includes(kinds[cell]),
    );
  }
}
