import type { FolderApi } from '@tweakpane/core';
import type { FailureReport } from '../../navigation/failures/failure-report.ts';
import { releaseCanvas } from '../../view/art/bitmap.ts';
import { byId, setText } from '../../ui/dom.ts';
import { HANDLING } from '../../view/shared/motion/speed-profile.ts';
import type { ConsoleHost } from '../console/console-host.ts';
import type { EditHistory } from '../console/edit-history.ts';
import { LabState } from './lab-state.ts';
import { MarkerDrag } from './marker-drag.ts';
import './lab.css';
import { applyShared, linkTo, sharedFrom, takeLink, type PaintView } from './lab-link.ts';
import { memo } from './memo.ts';
import { OverlayCanvas } from './paint/overlay-canvas.ts';
import { paintLab } from './paint/paint-lab.ts';
import { CompareTab } from './panel/compare-tab.ts';
import { FlyTab } from './panel/fly-tab.ts';
import { QueryPanel } from './panel/query-panel.ts';
import { addReportPicker } from './panel/report-picker.ts';
import { RulesPanel } from './panel/rules-panel.ts';
import { SearchTab } from './panel/search-tab.ts';
import { SharePanel } from './panel/share-panel.ts';
import type { QueryTab } from './panel/query-tab.ts';
import { Tabs } from './panel/tabs.ts';
import { WhyTab } from './panel/why-tab.ts';
import type { TABS } from './lab-setup.ts';

/** The console's tabs, and everything in them but the painting tools and the service's figures. */
export class Lab {
  readonly tabs: Tabs;
  readonly handles: MarkerDrag;
  private readonly bench: LabState;
  private readonly easel: OverlayCanvas;
  private readonly studies: Partial<Record<(typeof TABS)[number], QueryTab>>;
  private readonly fly: FlyTab;
  private readonly query: QueryPanel;
  private readonly rules: RulesPanel;
  private readonly share: SharePanel;
  /** Whether the lab was off the stage on the last frame, so that its still may be old. */
  private wasAway = true;
  /** The tab that has the stage, and what its latest update gave. */
  private study: QueryTab | undefined;
  private picture: unknown;

  private readonly framed = memo(
    () => [this.study && this.bench.setup.map, this.bench.failure],
    () => this.easel.frame(this.study && this.bench.board()),
  );

  private readonly synced = memo(
    () => [this.bench.board(), ...this.bench.switches],
    () => this.pane.refresh(),
  );

  private readonly painted = memo(
    () => {
      const { bench, easel, picture } = this;
      const { heat, arrows } = bench.setup;
      const { smoothing, radius } = HANDLING;
      const subject = [picture, bench.query(), bench.shown, bench.inspected];
      return [...subject, easel.view, heat, arrows, smoothing, radius];
    },
    () => {
      const { bench, easel, study } = this;
      const sketch = easel.begin(bench.shown, bench.board().layout !== undefined);
      paintLab(sketch, bench, () => study!.paint(sketch));
    },
  );

  constructor(
    private readonly pane: FolderApi,
    private readonly host: ConsoleHost,
    history: EditHistory,
    private readonly paint: PaintView,
  ) {
    const bench = (this.bench = new LabState(host, history));
    const tabs = (this.tabs = new Tabs(pane));
    this.handles = new MarkerDrag(bench);
    this.easel = new OverlayCanvas(host.stage.viewport);
    this.studies = {
      Search: new SearchTab(tabs.page('Search'), bench),
      Compare: new CompareTab(tabs.page('Compare'), bench),
      Why: new WhyTab(tabs.page('Why'), bench),
    };
    this.fly = new FlyTab(tabs.page('Fly'), bench);
    addReportPicker(tabs.page('Log'), (incident) => this.openFailure(incident));
    this.query = new QueryPanel(pane, bench, this.handles);
    this.rules = new RulesPanel(pane.addFolder({ title: 'Rules' }), bench);
    this.share = new SharePanel(async () => linkTo(sharedFrom(bench, paint, tabs.current)));
    tabs.underTitles(this.share.problem, this.query.chooser);
    pane.element.append(this.share.element, this.query.cell);
    byId('stage').after(this.easel.canvas);
    host.closing.addEventListener('abort', () => {
      this.easel.canvas.remove();
      releaseCanvas(this.easel.canvas);
    });
  }

  /** Call on every frame. Says whether the lab has the stage and the pointer. */
  update(isOpen: boolean, seconds: number): boolean {
    const { bench, host, query, tabs } = this;
    const study = isOpen ? this.studies[tabs.current] : undefined;
    bench.watchTrip();
    if (study && this.wasAway) bench.retake();
    if (study) bench.ensureQuery();
    // Fly's rules are the station's.
    if (tabs.current === 'Fly' && bench.setup.map !== 'station') bench.choose('station');
    this.wasAway = !study;
    this.study = study;
    this.easel.canvas.hidden = query.chooser.hidden = query.cell.hidden = !study;
    for (const folder of query.folders) folder.hidden = !study;
    this.rules.show(!!study || (tabs.current === 'Fly' && !!host.useMethod));
    this.framed();
    this.fly.update();
    if (!study) return false;

    const { hovered } = host.stage.pointer;
    bench.inspected = (hovered && bench.shown.cellAt(hovered.x, hovered.y)) ?? bench.inspected;
    this.synced();
    this.picture = study.update(seconds);
    if (this.picture === undefined) return true;
    query.update(study.route, tabs.current === 'Why' ? 'via' : undefined);
    this.painted();
    return true;
  }

  openFailure(incident: FailureReport): void {
    this.bench.chooseFailure(incident);
    this.tabs.current = 'Why';
  }

  /** Opens the link in the address, if there is one. A bad one gets a message, and changes nothing. */
  async followLink(): Promise<void> {
    const { bench, host, paint, share, tabs } = this;
    try {
      const shared = await takeLink(host.grid.size);
      if (!shared || host.closing.aborted) return;
      applyShared(bench, paint, shared);
      tabs.current = shared.tab;
      this.wasAway = false;
      this.pane.refresh();
      setText(share.problem, '');
    } catch (error) {
      setText(share.problem, `The lab link did not open. ${(error as Error).message}`);
      share.problem.scrollIntoView({ block: 'nearest' });
    }
  }
}
