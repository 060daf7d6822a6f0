import { Grid } from '../../pathfinding/grid/grid.ts';
import type { NavMap } from '../request.ts';
import { TickSpace } from '../ticks.ts';
import { Compartments } from './compartments.ts';
import { filterOf } from './trip.ts';
import { Layers } from './layers.ts';
import { Recent } from './recent.ts';

/** How many terrain filters keep their compartments, at 4 bytes a cell each. */
const FILTERS = 4;

/** The worker's copy of the map, with its layers and its compartments. */
export class Chart {
  readonly grid: Grid;
  readonly ticks: TickSpace;
  readonly kinds: Uint8Array;
  readonly layers: Layers;
  private readonly unfiltered: Compartments;
  private readonly filtered = new Recent<Compartments>(FILTERS);

  constructor({ width, height, decks, costs, kinds, links }: NavMap) {
    this.grid = new Grid({ width, height, decks, costs });
    for (const [from, to, cost] of links) this.grid.setLink(from, to, cost);
    this.ticks = new TickSpace(this.grid);
    this.kinds = kinds;
    this.layers = new Layers(this.grid);
    this.unfiltered = this.survey([]);
  }

  get revision(): number {
    return this.grid.journal.revision;
  }

  edit(cell: number, cost: number, kind: number): void {
    const { grid, kinds } = this;
    // The grid records only a change of cost.
    if (cost === grid.costs[cell] && kind !== kinds[cell]) grid.journal.record(cell);
    grid.setCost(cell, cost);
    kinds[cell] = kind;
    this.unfiltered.update(cell);
    for (const compartments of this.filtered.values()) compartments.update(cell);
  }

  compartmentsFor(avoid: readonly number[]): Compartments {
    if (avoid.length === 0) return this.unfiltered;
    const filter = filterOf(avoid);
    const compartments = this.filtered.get(filter) ?? this.survey(avoid);
    this.filtered.set(filter, compartments);
    return compartments;
  }

  private survey(avoid: readonly number[]): Compartments {
    const { grid, kinds } = this;
    return new Compartments(
      grid,
      (cell) => grid.costs[cell] < Infinity && !avoid.includes(kinds[cell]),
    );
  }
}
