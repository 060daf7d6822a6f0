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

/** The editor's side panel: the solver's report, the tabs of tools, and the ways in and out. */
export class EditorPanel {
  private readonly report = element('div', { role: 'status' });
  private readonly sheet = element('div', { className: 'tab' });
  private readonly tabs: readonly HTMLElement[];
  private readonly palette: Palette;
  private reported: readonly unknown[] = [];
  private filled: readonly unknown[] = [];

  constructor(
    private readonly host: EditorHost,
    private readonly draft: Draft,
    private readonly kit: ToolState,
    private readonly inspect: () => DraftCheck,
  ) {
    this.palette = new Palette(kit, host.closing);
    this.tabs = TABS.map((tab) => button(capitalised(tab), () => (kit.tab = tab)));
    const panel = element(
      'aside',
      { id: 'editor', ariaLabel: 'Level editor' },
      element('h2', { className: 'unseen' }, 'Level editor'),
      this.report,
      element('div', { className: 'tabs', role: 'group', ariaLabel: 'Tools' }, ...this.tabs),
      this.sheet,
      columns(
        button('New or open', () => host.showDrafts()),
        button('Save file', () =>
          this.withPar((level) => download(`${idOf(level.name)}.json`, printLevel(level))),
        ),
        button('Share link', () => this.share()),
      ),
    );
    // A field shows its own change already, and would lose the caret if it were made again.
    this.sheet.oninput = (): void => void (this.filled = this.subject);
    document.body.append(panel);
    host.closing.addEventListener('abort', () => panel.remove());
  }

  refresh(): void {
    const { draft, kit, subject } = this;
    const inspection = this.inspect();
    const reported = [inspection, inspection.review];
    if (differs(reported, this.reported))
      this.report.replaceChildren(
        reportOn(inspection, { draft, kit, viewport: this.host.stage.viewport }),
      );
    this.reported = reported;
    press(this.tabs, TABS.indexOf(kit.tab));
    if (differs(subject, this.filled)) this.fill();
    this.filled = subject;
    this.palette.refresh();
  }

  /** What the open tab is made from. */
  private get subject(): readonly unknown[] {
    const { tab, room, track } = this.kit;
    return tab === 'paint' ? [tab] : [tab, room, track, this.draft.level];
  }

  private fill(): void {
    const { draft, kit, sheet } = this;
    const controls = (): HTMLElement[] => [...sheet.querySelectorAll<HTMLElement>(FOCUSABLE)];
    const focused = controls().findIndex((each) => each.matches('button:focus'));
    sheet.replaceChildren(
      ...(kit.tab === 'paint' ? this.palette.parts : FORMS[kit.tab](draft, kit)),
    );
    if (kit.tab === this.filled[0]) controls()[focused]?.focus();
    else sheet.scrollTop = 0;
  }

  private share(): void {
    const [fault] = this.inspect().faults;
    if (fault) this.host.hud.warn(`It cannot be shared yet: ${fault.words}.`);
    else this.withPar((level) => showLink(level, this.host.closing));
  }

  private withPar(use: (level: Level) => void | Promise<void>): void {
    const { hud, closing } = this.host;
    const inspection = this.inspect();
    if (!inspection.review && inspection.faults.length === 0)
      hud.advise('Waiting for the solver, so that par goes with it…');
    void inspection
      .finished()
      .then(use)
      .catch((error: unknown) => hud.warn(messageOf(error)))
      .finally(() => closing.aborted || hud.advise(''));
  }
}

export function differs(these: readonly unknown[], those: readonly unknown[]): boolean {
  return these.some((each, i) => each !== those[i]);
}
