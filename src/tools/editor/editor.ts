import type { Station } from '../../station/station.ts';
import { TileCursor, type CursorMap } from '../../ui/access/tile-cursor.ts';
import { actionButton } from '../../ui/hud/action-button.ts';
import { byId, setState } from '../../ui/dom.ts';
import type { Brush } from '../../view/camera/pointer.ts';
import { onUndoKeys } from '../shared/undo-keys.ts';
import type { Draft } from './draft/draft.ts';
import type { EditorHost } from './editor-host.ts';
import { paintEditorOverlay } from './editor-overlay.ts';
import { EditorBrush } from './editor-brush.ts';
import { DraftCheck } from './draft-check.ts';
import type { ToolState } from './tool-state.ts';
import { differs, EditorPanel } from './panel/editor-panel.ts';
import { placeOf } from './panel/solver-report.ts';
import { DraftView } from './draft-view.ts';

/**
 * The level editor: shows a draft on the stage with the tools beside it, until the host's `closing`
 * aborts.
 */
export class Editor {
  private check: DraftCheck;
  private readonly view: DraftView;
  private readonly panel: EditorPanel;
  private readonly undo: HTMLButtonElement;
  private readonly redo: HTMLButtonElement;
  private readonly fit: HTMLButtonElement;
  private fittedSize: readonly unknown[] = [];
  private overlayInputs: readonly unknown[] = [];

  constructor(
    private readonly host: EditorHost,
    private readonly draft: Draft,
    private readonly toolState: ToolState,
  ) {
    const { stage, hud, closing: signal } = host;
    this.check = new DraftCheck(draft.level, host);
    const brush = new EditorBrush(draft, toolState, this.station, (words) => hud.warn(words));
    this.panel = new EditorPanel(host, draft, toolState, () => this.currentCheck());
    this.undo = actionButton('Undo', 'undo', () => draft.travel(-1), { key: 'Z', signal });
    this.redo = actionButton('Redo', 'redo', () => draft.travel(1), { key: 'Y', signal });
    this.fit = actionButton('Fit', 'fit', () => stage.viewport.fit(), { key: 'F', signal });
    const play = actionButton('Play', 'play', () => this.play(), { key: 'E', signal });
    play.classList.add('primary');
    byId('actions').replaceChildren(play, this.undo, this.redo, this.fit);
    onUndoKeys((step) => draft.travel(step), signal);
    stage.resize();
    this.view = new DraftView(stage, this.station(), (pen, area, pixels) =>
      paintEditorOverlay(pen, area, pixels, this.check, toolState),
    );
    new TileCursor(stage, cursorMapOf(this.station), signal);
    stage.pointer.chooseBrush = (): Brush | undefined => (toolState.isDrawing ? brush : undefined);
    stage.onFrame((seconds) => this.frame(seconds));
    signal.addEventListener('abort', () => {
      this.check.cancel();
      stage.clear();
      hud.clear();
    });
  }

  readonly station = (): Station => this.check.station;

  private play(): void {
    this.draft.settle();
    const { errors, levelWithPar } = this.currentCheck();
    if (errors.length === 0) this.host.play(levelWithPar);
    else this.host.hud.warn(`It cannot be played yet: ${errors[0].words}.`);
  }

  /**
   * Returns the check of the current level. A draft can change many times in a frame, so it is
   * checked only on demand.
   */
  private currentCheck(): DraftCheck {
    const { draft, check } = this;
    if (draft.level === check.level) return check;
    check.cancel();
    this.check = new DraftCheck(draft.level, this.host);
    this.view.change(this.station());
    return this.check;
  }

  private frame(seconds: number): void {
    const { draft, toolState } = this;
    const { stage, hud } = this.host;
    const { station, review, errors, level } = this.currentCheck();
    const marks = errors.map(({ cell }) => cell).join();
    const overlayInputs = [
      review,
      toolState.tab,
      toolState.showSolution,
      toolState.room,
      toolState.track,
      marks,
      toolState.tab === 'paint' || level,
    ];
    if (differs(overlayInputs, this.overlayInputs)) stage.overlay.invalidate();
    this.overlayInputs = overlayInputs;
    // A ladder can add a deck, and the map must not slide from under the press that placed it.
    const size = [station.width, station.height];
    if (!stage.pointer.isDown && differs(size, this.fittedSize)) {
      stage.viewport.fit(station);
      this.fittedSize = size;
    }

    const { hovered } = stage.pointer;
    const cell = hovered && station.cellAt(hovered.x, hovered.y);
    this.view.objects.show(seconds, toolState.isDrawing ? cell : undefined);
    const place = cell === undefined ? '' : ` · ${placeOf(station, cell)}`;
    hud.showTitle(`Level editor${place}`, level.name || 'Unnamed');
    setState(this.undo, 'ariaDisabled', !draft.canUndo);
    setState(this.redo, 'ariaDisabled', !draft.canRedo);
    this.fit.classList.toggle('idle', stage.viewport.fitted);
    this.panel.refresh();
  }
}

/**
 * The map for the keyboard's tile cursor. If the draft has no start yet, the cursor begins at cell
 * 0.
 */
function cursorMapOf(station: () => Station): CursorMap {
  return {
    home: () => station().centreOf(Math.max(0, station().start)),
    holds: ({ x, y }) => station().cellAt(x, y) !== undefined,
    sights: () => station().fixtures.map(({ cell }) => station().centreOf(cell)),
  };
}
