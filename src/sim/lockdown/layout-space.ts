import { Steps, type ReversibleSpace } from '../../pathfinding/internal.ts';
import type { Station } from '../../station/station.ts';
import { TICKS_PER_COST, TickSpace } from '../../station/ticks.ts';
import type { Hazards } from '../shared/hazards.ts';
import type { PieceKind } from './layout.ts';

const CODE = { none: 0, plate: 1, crate: 2 } as const;

/** The fields of one step, side by side in a table. */
const [OTHER, TICKS, PLATED_TICKS, CORNER_A, CORNER_B, FIELDS] = [0, 1, 2, 3, 4, 5];

/**
 * A board's steps with some pieces set down. The steps and their ticks are read once from the station's
 * own grid, with plates and without, so that the solver can change a piece at no cost.
 */
export class LayoutSpace implements ReversibleSpace {
  readonly size: number;
  readonly typicalStepCost = TICKS_PER_COST;
  private readonly pieces: Uint8Array;
  private readonly outward: readonly (readonly number[])[];
  private readonly inward: readonly (readonly number[])[];

  constructor(station: Station, hazards: Hazards, bareCells: readonly number[]) {
    const [bare, plated] = [[], bareCells].map(
      (plates) => new TickSpace(station.gridWithPlates(plates), hazards.cells),
    );
    const { width } = station;
    const [steps, platedSteps] = [new Steps(), new Steps()];
    const table = (cell: number, way: 'stepsFrom' | 'stepsInto'): number[] => {
      steps.count = platedSteps.count = 0;
      bare[way](cell, steps);
      plated[way](cell, platedSteps);
      const rows: number[] = [];
      for (let i = 0; i < steps.count; i++) {
        const other = steps.nodes[i];
        // For a straight step, its two "corners" are simply its ends.
        const across = (other % width) - (cell % width);
        rows.push(
          other,
          steps.costs[i] | 0,
          platedSteps.costs[i] | 0,
          cell + across,
          other - across,
        );
      }
      return rows;
    };
    this.size = bare.size;
    this.pieces = new Uint8Array(this.size);
    this.outward = Array.from(this.pieces, (_, cell) => table(cell, 'stepsFrom'));
    this.inward = Array.from(this.pieces, (_, cell) => table(cell, 'stepsInto'));
  }

  set(cell: number, kind: PieceKind | 'none'): void {
    this.pieces[cell] = CODE[kind];
  }

  clear(): void {
    this.pieces.fill(CODE.none);
  }

  isTaken(cell: number): boolean {
    return this.pieces[cell] !== CODE.none;
  }

  /** How many more ticks a step would take with a plate where it ends. */
  plateToll(from: number, to: number): number {
    const table = this.outward[from];
    let i = 0;
    while (table[i + OTHER] !== to) i += FIELDS;
    return table[i + PLATED_TICKS] - table[i + TICKS];
  }

  stepsFrom(cell: number, steps: Steps): void {
    const table = this.outward[cell];
    steps.count = 0;
    for (let i = 0; i < table.length; i += FIELDS) {
      if (this.isBlocked(table, i)) continue;
      const isPlated = this.pieces[table[i + OTHER]] === CODE.plate;
      steps.add(table[i + OTHER], table[i + (isPlated ? PLATED_TICKS : TICKS)]);
    }
  }

  stepsInto(cell: number, steps: Steps): void {
    const table = this.inward[cell];
    const column = this.pieces[cell] === CODE.plate ? PLATED_TICKS : TICKS;
    steps.count = 0;
    for (let i = 0; i < table.length; i += FIELDS) {
      if (!this.isBlocked(table, i)) steps.add(table[i + OTHER], table[i + column]);
    }
  }

  private isBlocked(table: readonly number[], i: number): boolean {
    const { pieces } = this;
    const met =
      pieces[table[i + OTHER]] | pieces[table[i + CORNER_A]] | pieces[table[i + CORNER_B]];
    return (met & CODE.crate) !== 0;
  }
}
