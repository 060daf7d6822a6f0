import type { Station } from '../../station/station.ts';
import { TileCursor, type CursorMap } from '../../ui/access/tile-cursor.ts';
import { actionButton } from '../../ui/hud/action-button.ts';
import { byId } from '../../ui/dom.ts';
import { onUndoKeys } from '../shared/undo-keys.ts';
import type { Draft } from './draft/draft.ts';
import type { EditorHost } from './editor-host.ts';
import { paintGuides } from './editor-guides.ts';
import { EditorBrush } from './editor-brush.ts';
import { DraftCheck } from './draft-check.ts';
import type { ToolState } from './tool-state.ts';
import { differs, EditorPanel } from './panel/editor-panel.ts';
import { placeOf } from './panel/solver-report.ts';
import { DraftView } from './draft-view.ts';

/** A draft on the stage, with the tools beside it, until the host's `closing` aborts. */
export class Editor {
  private inspection: DraftCheck;
  private readonly scenery: DraftView;
  private readonly hand: EditorBrush;
  private readonly panel: EditorPanel;
  private readonly undo: HTMLButtonElement;
  private readonly redo: HTMLButtonElement;
  private readonly fit: HTMLButtonElement;
  private framed: readonly unknown[] = [];
  private guided: readonly unknown[] = [];

  constructor(
    private readonly host: EditorHost,
    private readonly draft: Draft,
    private readonly kit: ToolState,
  ) {
    const { stage, hud, closing: signal } = host;
    this.inspection = new DraftCheck(draft.level, host);
    this.hand = new EditorBrush(draft, kit, this.station, (words) => hud.warn(words));
    this.panel = new EditorPanel(host, draft, kit, () => this.inspect());
    this.undo = actionButton('Undo', 'undo', () => draft.travel(-1), { key: 'Z', signal });
    this.redo = actionButton('Redo', 'redo', () => draft.travel(1), { key: 'Y', signal });
    this.fit = actionButton('Fit', 'fit', () => stage.viewport.fit(), { key: 'F', signal });
    const play = actionButton('Play', 'play', () => this.play(), { key: 'E', signal });
    play.classList.add('primary');
    byId('actions').replaceChildren(play, this.undo, this.redo, this.fit);
    onUndoKeys((step) => draft.travel(step), signal);
    stage.resize();
    this.scenery = new DraftView(stage, this.station(), (pen, area, pixels) =>
      paintGuides(pen, area, pixels, this.inspection, kit),
    );
    new TileCursor(stage, cursorMapOf(this.station), signal);
    stage.onFrame((seconds) => this.frame(seconds));
    signal.addEventListener('abort', () => {
      this.inspection.drop();
      stage.clear();
      hud.clear();
    });
  }

  readonly station = (): Station => this.inspection.station;

  private play(): void {
    this.draft.settle();
    const { faults, levelWithPar } = this.inspect();
    if (faults.length === 0) this.host.play(levelWithPar);
    else this.host.hud.warn(`It cannot be played yet: ${faults[0].words}.`);
  }

  /** Catches up with the draft, which can change many times in a frame. */
  private inspect(): DraftCheck {
    const { draft, inspection } = this;
    if (draft.level === inspection.level) return inspection;
    inspection.drop();
    this.inspection = new DraftCheck(draft.level, this.host);
    this.scenery.change(this.station());
    return this.inspection;
  }

  private frame(seconds: number): void {
    const { draft, kit } = this;
    const { stage, hud } = this.host;
    const { station, review, faults, level } = this.inspect();
    const marks = faults.map(({ cell }) => cell).join();
    const guided = [
      review,
      kit.tab,
      kit.showSolution,
      kit.room,
      kit.track,
      marks,
      kit.tab === 'paint' || level,
    ];
    if (differs(guided, this.guided)) stage.overlay.invalidate();
    this.guided = guided;
    // A ladder can add a deck, and the map must not slide from under the press that placed it.
    const size = [station.width, station.height];
    if (!stage.pointer.isDown && differs(size, this.framed)) {
      stage.viewport.fit(station);
      this.framed = size;
    }

    stage.pointer.brush = kit.isDrawing ? this.hand : undefined;
    const { hovered } = stage.pointer;
    const cell = hovered && station.cellAt(hovered.x, hovered.y);
    this.scenery.cast.show(seconds, kit.isDrawing ? cell : undefined);
    const place = cell === undefined ? '' : ` · ${placeOf(station, cell)}`;
    hud.showTitle(`Level editor${place}`, level.name || 'Unnamed');
    this.undo.ariaDisabled = String(!draft.canUndo);
    this.redo.ariaDisabled = String(!draft.canRedo);
    this.fit.classList.toggle('idle', stage.viewport.fitted);
    this.panel.refresh();
  }
}

/** A draft may have no start yet. */
function cursorMapOf(station: () => Station): CursorMap {
  return {
    home: () => station().centreOf(Math.max(0, station().start)),
    holds: ({ x, y }) => station().cellAt(x, y) !== undefined,
    sights: () => station().fixtures.map(({ cell }) => station().centreOf(cell)),
  };
}
