import { printLevel, type Level } from '../../../station/level-format.ts';
import { button, element } from '../../../ui/dom.ts';
import { download } from '../../../ui/download.ts';
import { capitalised, messageOf } from '../../../ui/text-format.ts';
import type { Draft } from '../draft/draft.ts';
import type { EditorHost } from '../editor-host.ts';
import type { DraftCheck } from '../draft-check.ts';
import { TABS, type ToolState } from '../tool-state.ts';
import './editor.css';
import { columns } from './fields.ts';
import { debrisTab, roomsTab } from './room-and-debris-tabs.ts';
import { decksTab, idOf, levelTab } from './level-tabs.ts';
import { Palette, press } from './palette.ts';
import { reportOn } from './solver-report.ts';
import { showLink } from './share.ts';

const FORMS = { rooms: roomsTab, debris: debrisTab, decks: decksTab, level: levelTab };

const FOCUSABLE = 'button, input, select, textarea';

/**
 * The editor's side panel: the solver's report, the tool tabs, and the buttons that open, save and
 * share.
 */
export class EditorPanel {
  private readonly report = element('div', { role: 'status' });
  private readonly tabBody = element('div', { className: 'tab' });
  private readonly tabs: readonly HTMLElement[];
  private readonly palette: Palette;
  private reportInputs: readonly unknown[] = [];
  private shownTabInputs: readonly unknown[] = [];

  constructor(
    private readonly host: EditorHost,
    private readonly draft: Draft,
    private readonly toolState: ToolState,
    private readonly currentCheck: () => DraftCheck,
  ) {
    this.palette = new Palette(toolState, host.closing);
    this.tabs = TABS.map((tab) => button(capitalised(tab), () => (toolState.tab = tab)));
    const panel = element(
      'aside',
      { id: 'editor', ariaLabel: 'Level editor' },
      element('h2', { className: 'unseen' }, 'Level editor'),
      this.report,
      element('div', { className: 'tabs', role: 'group', ariaLabel: 'Tools' }, ...this.tabs),
      this.tabBody,
      columns(
        button('New or open', () => host.showDrafts()),
        button('Save file', () =>
          this.withPar((level) => download(`${idOf(level.name)}.json`, printLevel(level))),
        ),
        button('Share link', () => this.share()),
      ),
    );
    // A field shows its own change already, and would lose the caret if it were made again.
    // The switch between level and board does change which fields there are.
    this.tabBody.oninput = (): void => {
      const [, wasBoard] = this.shownTabInputs;
      if (wasBoard === this.isBoard) this.shownTabInputs = this.tabInputs;
    };
    document.body.append(panel);
    host.closing.addEventListener('abort', () => panel.remove());
  }

  refresh(): void {
    const { draft, toolState, tabInputs } = this;
    const check = this.currentCheck();
    const reportInputs = [check, check.review];
    if (differs(reportInputs, this.reportInputs))
      this.report.replaceChildren(
        reportOn(check, { draft, toolState, viewport: this.host.stage.viewport }),
      );
    this.reportInputs = reportInputs;
    press(this.tabs, TABS.indexOf(toolState.tab));
    if (differs(tabInputs, this.shownTabInputs)) this.fill();
    this.shownTabInputs = tabInputs;
    this.palette.refresh(this.isBoard);
  }

  private get isBoard(): boolean {
    return this.draft.level.pieces !== undefined;
  }

  /** The values that the open tab depends on. It is rebuilt when one of them changes. */
  private get tabInputs(): readonly unknown[] {
    const { tab, room, track } = this.toolState;
    return tab === 'paint' ? [tab] : [tab, this.isBoard, room, track, this.draft.level];
  }

  private fill(): void {
    const { draft, toolState, tabBody } = this;
    const controls = (): HTMLElement[] => [...tabBody.querySelectorAll<HTMLElement>(FOCUSABLE)];
    const focused = controls().findIndex((each) =>
      each.matches('button:focus, [type=checkbox]:focus'),
    );
    tabBody.replaceChildren(
      ...(toolState.tab === 'paint' ? this.palette.parts : FORMS[toolState.tab](draft, toolState)),
    );
    if (toolState.tab === this.shownTabInputs[0]) controls()[focused]?.focus();
    else tabBody.scrollTop = 0;
  }

  private share(): void {
    const [error] = this.currentCheck().errors;
    if (error) this.host.hud.warn(`It cannot be shared yet: ${error.words}.`);
    else this.withPar((level) => showLink(level, this.host.closing));
  }

  private withPar(use: (level: Level) => void | Promise<void>): void {
    const { hud, closing } = this.host;
    const check = this.currentCheck();
    if (!check.review && check.errors.length === 0)
      hud.showHint('Waiting for the solver, so that par goes with it…');
    void check
      .finished()
      .then(use)
      .catch((error: unknown) => hud.warn(messageOf(error)))
      .finally(() => closing.aborted || hud.showHint(''));
  }
}

export function differs(these: readonly unknown[], those: readonly unknown[]): boolean {
  return these.some((each, i) => each !== those[i]);
}
