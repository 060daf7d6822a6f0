import type { Station } from '../../station/station.ts';
import { Hazards } from '../shared/hazards.ts';
import { FixedOrderField } from '../shared/route-fields.ts';
import { Walk, type WalkerState, type Waypoint } from '../shared/walk.ts';
import { WorkMeter } from '../shared/work-budget.ts';
import { LayoutSpace } from './layout-space.ts';
import type { Layout, Piece, PieceKind } from './layout.ts';

/** How a launch would end. All times are in ticks. */
export interface Outcome {
  /** The Janitor's arrival less the last crew member's. Anyone doomed counts as if they got through. */
  readonly lead: number;
  /** Where and when each of the crew ends: aboard, or dead. */
  readonly crew: readonly WalkerState[];
  readonly isWon: boolean;
}

/** Why a piece cannot be set down. `walker` is an index in the crew, or the Janitor. */
export type PieceRefusal =
  | { readonly reason: 'not bare plating' | 'taken' | 'none left' }
  | { readonly reason: 'no route'; readonly walker: number | 'janitor' };

/**
 * The rules of a Lockdown board. It holds one layout at a time, and answers about that one. Make a new
 * Board after the station is edited.
 */
export class Board {
  readonly hazards: Hazards;
  readonly janitor: number;
  /** Where each of the crew starts. */
  readonly crew: readonly number[];
  /** How many of each kind of piece there are. */
  readonly supply: Readonly<Record<PieceKind, number>>;
  /** The cells that can take a piece. */
  readonly bareCells: ReadonlySet<number>;
  readonly space: LayoutSpace;
  readonly field: FixedOrderField;
  readonly walk: Walk;

  /** The station's level must have `pieces`. */
  constructor(readonly station: Station) {
    const { crates, plates } = station.level.pieces!;
    const work = new WorkMeter();
    this.supply = { crate: crates, plate: plates };
    this.janitor = station.janitor!;
    this.crew = station.fixtures.filter(({ kind }) => kind === 'sleeper').map(({ cell }) => cell);
    const isBare = (cell: number): boolean =>
      station.terrainOn(cell) === 'plating' &&
      !station.isPainted(cell) &&
      !station.fixtureOn(cell) &&
      cell !== this.janitor;
    const bare = [...station.terrain.keys()].filter(isBare);
    this.bareCells = new Set(bare);
    this.hazards = new Hazards(station);
    this.space = new LayoutSpace(station, this.hazards, bare);
    this.field = new FixedOrderField(this.space, station.pod!, work, 0);
    this.walk = new Walk(station, this.field, this.hazards, work);
  }

  setLayout(layout: Layout): void {
    this.space.clear();
    for (const { kind, cell } of layout) this.space.set(cell, kind);
    this.layoutChanged();
  }

  /** Call after setting pieces in `space` directly. */
  layoutChanged(): void {
    this.field.restart();
  }

  /** Why a piece cannot be added to a layout, if it cannot. The board is left holding some other layout. */
  refusalOf(layout: Layout, piece: Piece): PieceRefusal | undefined {
    if (!this.bareCells.has(piece.cell)) return { reason: 'not bare plating' };
    if (layout.some(({ cell }) => cell === piece.cell)) return { reason: 'taken' };
    if (layout.filter(({ kind }) => kind === piece.kind).length >= this.supply[piece.kind])
      return { reason: 'none left' };
    this.setLayout([...layout, piece]);
    const walker = this.whoIsCutOff();
    return walker === undefined ? undefined : { reason: 'no route', walker };
  }

  whoIsCutOff(): number | 'janitor' | undefined {
    if (this.field.costFrom(this.janitor) === Infinity) return 'janitor';
    const index = this.crew.findIndex((cell) => this.field.costFrom(cell) === Infinity);
    return index < 0 ? undefined : index;
  }

  /**
   * Walks everyone to their end. Nobody may be cut off. The Janitor's scrubs are added to `scrubs`, and
   * each walker's waypoints to `trails`, the Janitor's last.
   */
  launch(scrubs: Waypoint[] = [], trails?: readonly Waypoint[][]): Outcome {
    const { field, walk } = this;
    const setOff = (cell: number): WalkerState => ({ status: 'awake', cell, tick: 0 });
    const janitor = walk.advance('janitor', setOff(this.janitor), Infinity, scrubs, trails?.at(-1));
    const crew = this.crew.map((cell, i) =>
      walk.advance('crew', setOff(cell), Infinity, scrubs, trails?.[i]),
    );
    const lead = janitor.tick - Math.max(...this.crew.map((cell) => field.costFrom(cell)));
    return { lead, crew, isWon: lead > 0 && crew.every(({ status }) => status === 'aboard') };
  }
}
