import type { CostLayers } from '../../navigation/engine/cost-layers.ts';
import type { NavigationService } from '../../navigation/navigation-service.ts';
import type { Grid } from '../../pathfinding/index.ts';
import type { RouteMethod, Plan } from '../../sim/puzzle/route-planner.ts';
import type { Edit } from '../../station/map-edit.ts';
import type { TileMap } from '../../station/tile-map.ts';
import type { Stage } from '../../view/shared/stage.ts';
import type { LabLink } from '../lab/lab-setup.ts';

export type CellSet = Pick<ReadonlySet<number>, 'size' | 'has'>;

/** The size of the map on the stage, and the conversion between its cells and positions. */
export type ShownMap = Pick<TileMap, 'width' | 'height' | 'cellAt' | 'centreOf'>;

/** A plan, with the search that made it. */
export interface ShownSearch {
  readonly plan: Plan;
  readonly explored: { readonly open: CellSet; readonly closed: CellSet };
  readonly milliseconds: number;
}

/** What play has changed, as a link holds it: where everyone is, and what is powered or sealed. */
export type Situation = Pick<LabLink, 'run' | 'layout' | 'roam'>;

/** What the Nav console needs from the mode that it is opened over. */
export interface ConsoleHost {
  readonly stage: Stage;
  readonly station: TileMap;
  /** The one deck on the stage, in a mode that does not show them all. */
  readonly deck?: ShownMap;
  /** In a mode whose routes come from the service. */
  readonly service?: Pick<NavigationService, 'metrics' | 'failures'>;
  /** The cell costs with the doors and lifts that are powered now. */
  readonly grid: Grid;
  /** Set where nobody breathes, so that radiation adds nothing to a price. */
  readonly isDoseFree?: boolean;
  /** Aborted when the level is closed. */
  readonly closing: AbortSignal;
  /** The route being shown, with its search. It is a new object each time it is planned. */
  readonly shownSearch: ShownSearch | undefined;
  /** The cell whose route is shown when the pointer is not hovering over the station. */
  target: number | undefined;
  /** A cell whose route is worth showing when the console opens. */
  firstTarget(): number;
  /** In a mode whose costs change with time, returns a copy of the current cost layers. */
  liveLayers?(): Pick<CostLayers, 'radiation' | 'traffic'>;
  /** In a mode where the astronaut's method can be chosen. */
  useMethod?(method: RouteMethod | undefined): void;
  /** Applies an edit and returns its undo; or refuses it, and tells the player why. */
  edit(edit: Edit): Edit | undefined;
  /** Returns the edit that undoes everything painted before the console was created. */
  editToOriginal?(): Edit;
  situation?(): Situation;
  /**
   * Applies a link's edit, restores the sender's situation, and returns the edit's undo. Anyone
   * standing on a new wall is moved aside. If it refuses or throws, nothing has changed.
   */
  restore?(edit: Edit, situation: Situation): Edit | undefined;
  /** Brings a cell into view, in a mode that shows only part of its station. */
  showCell?(cell: number): void;
}

export function shownBy({ deck, station }: ConsoleHost): ShownMap {
  return deck ?? station;
}
