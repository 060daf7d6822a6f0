import type { CostLayers } from '../../navigation/engine/cost-layers.ts';
import type { NavigationService } from '../../navigation/navigation-service.ts';
import type { Grid } from '../../pathfinding/index.ts';
import type { RouteMethod, Plan } from '../../sim/puzzle/route-planner.ts';
import type { Edit } from '../../station/map-edit.ts';
import type { TileMap } from '../../station/tile-map.ts';
import type { Stage } from '../../view/shared/stage.ts';
import type { Shared } from '../lab/lab-setup.ts';

export type CellSet = Pick<ReadonlySet<number>, 'size' | 'has'>;

/** Where the cells that are on the stage lie. */
export type ShownMap = Pick<TileMap, 'width' | 'height' | 'cellAt' | 'centreOf'>;

/** A plan, with the search that made it. */
export interface ShownSearch {
  readonly plan: Plan;
  readonly explored: { readonly open: CellSet; readonly closed: CellSet };
  readonly milliseconds: number;
}

/** What play has changed, as a link holds it: where everyone is, and what is powered or sealed. */
export type Situation = Pick<Shared, 'run' | 'roam'>;

/** What the Nav console needs from the mode that it is opened over. */
export interface ConsoleHost {
  readonly stage: Stage;
  readonly station: TileMap;
  /** The one deck on the stage, in a mode that does not show them all. */
  readonly deck?: ShownMap;
  /** In a mode whose routes come from the service. */
  readonly service?: Pick<NavigationService, 'metrics' | 'failures'>;
  /** The costs under the power as it stands. */
  readonly grid: Grid;
  /** Aborted when the level is closed. */
  readonly closing: AbortSignal;
  /** The route on show. A new object whenever it is planned again. */
  readonly survey: ShownSearch | undefined;
  /** The cell whose route is shown while the pointer is busy elsewhere. */
  target: number | undefined;
  /** A cell whose route is worth showing when the console opens. */
  firstTarget(): number;
  /** In a mode whose costs change with time: those costs as they stand, for the caller to keep. */
  liveLayers?(): Pick<CostLayers, 'radiation' | 'traffic'>;
  /** In a mode where the astronaut's method can be chosen. */
  useMethod?(method: RouteMethod | undefined): void;
  /** Applies an edit and returns its undo; or refuses it, and tells the player why. */
  edit(edit: Edit): Edit | undefined;
  /** In a mode that may have been edited before the console was made: the undo of all that. */
  editToOriginal?(): Edit;
  situation?(): Situation;
  /**
   * Applies a link's edit whole, puts things as the sender had them, and returns the edit's undo.
   * Anyone else in its way is moved aside. If it refuses or throws, nothing has changed.
   */
  restore?(edit: Edit, situation: Situation): Edit | undefined;
  /** Brings a cell into view, in a mode that shows only part of its station. */
  showCell?(cell: number): void;
}

export function shownBy({ deck, station }: ConsoleHost): ShownMap {
  return deck ?? station;
}
