import type { FolderApi } from '@tweakpane/core';
import type { FailureReport } from '../../navigation/failures/failure-report.ts';
import { releaseCanvas } from '../../view/art/bitmap.ts';
import type { Brush } from '../../view/camera/pointer.ts';
import { byId, setText } from '../../ui/dom.ts';
import { HANDLING } from '../../view/shared/motion/speed-profile.ts';
import type { ConsoleHost } from '../console/console-host.ts';
import type { EditHistory } from '../console/console-edit-history.ts';
import { LabState } from './lab-state.ts';
import { MarkerDrag } from './marker-drag.ts';
import './lab.css';
import { applyLabLink, linkTo, captureLabLink, takeLink, type PaintView } from './lab-link.ts';
import { memo } from './memo.ts';
import { OverlayCanvas } from './paint/overlay-canvas.ts';
import { paintLab } from './paint/paint-lab.ts';
import { CompareTab } from './panel/compare-tab.ts';
import { FlyTab } from './panel/fly-tab.ts';
import { GraphEditor } from './panel/graph-editor.ts';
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
  private readonly markerDrag: MarkerDrag;
  private readonly labState: LabState;
  private readonly overlayCanvas: OverlayCanvas;
  private readonly queryTabs: Partial<Record<(typeof TABS)[number], QueryTab>>;
  private readonly fly: FlyTab;
  private readonly graphEditor: GraphEditor;
  private readonly query: QueryPanel;
  private readonly rules: RulesPanel;
  private readonly share: SharePanel;
  /**
   * Whether no query tab was open on the last frame, in which case the snapshot may be out of date.
   */
  private wasHidden = true;
  /**
   * The query tab that is drawing on the stage. `tabContent` is what its latest update returned.
   */
  private activeTab: QueryTab | undefined;
  private tabContent: unknown;

  private readonly fitViewIfChanged = memo(
    () => [
      this.activeTab && this.labState.setup.map,
      this.labState.failure,
      this.labState.graph.size,
    ],
    () => this.overlayCanvas.frame(this.activeTab && this.labState.labMap()),
  );

  private readonly refreshPaneIfChanged = memo(
    () => [this.labState.labMap(), ...this.labState.switches],
    () => this.pane.refresh(),
  );

  private readonly repaintIfChanged = memo(
    () => {
      const { labState, overlayCanvas, tabContent } = this;
      const { heat, arrows } = labState.setup;
      const { smoothing, radius } = HANDLING;
      const subject = [tabContent, labState.query(), labState.shown, labState.inspected];
      return [...subject, overlayCanvas.view, heat, arrows, smoothing, radius];
    },
    () => {
      const { labState, overlayCanvas, activeTab } = this;
      const overlay = overlayCanvas.begin(labState.shown, labState.labMap().layout !== undefined);
      paintLab(overlay, labState, () => activeTab!.paint(overlay));
    },
  );

  constructor(
    private readonly pane: FolderApi,
    private readonly host: ConsoleHost,
    history: EditHistory,
    private readonly paint: PaintView,
  ) {
    const labState = (this.labState = new LabState(host, history));
    const tabs = (this.tabs = new Tabs(pane));
    this.markerDrag = new MarkerDrag(labState, () => (tabs.current === 'Why' ? 'via' : undefined));
    this.overlayCanvas = new OverlayCanvas(host.stage.viewport);
    this.queryTabs = {
      Search: new SearchTab(tabs.page('Search'), labState),
      Compare: new CompareTab(tabs.page('Compare'), labState),
      Why: new WhyTab(tabs.page('Why'), labState),
    };
    this.fly = new FlyTab(tabs.page('Fly'), labState);
    addReportPicker(tabs.page('Log'), (report) => this.openFailure(report));
    this.graphEditor = new GraphEditor(pane.addFolder({ title: 'Edit the graph' }), labState);
    this.query = new QueryPanel(pane, labState, this.markerDrag);
    this.rules = new RulesPanel(pane.addFolder({ title: 'Rules' }), labState);
    this.share = new SharePanel(async () => linkTo(captureLabLink(labState, paint, tabs.current)));
    tabs.underTitles(this.share.problem, this.query.chooser);
    pane.element.append(this.share.element, this.query.cell);
    byId('stage').after(this.overlayCanvas.canvas);
    host.closing.addEventListener('abort', () => {
      this.overlayCanvas.canvas.remove();
      releaseCanvas(this.overlayCanvas.canvas);
    });
  }

  /** Call this on every frame. Returns whether the lab is drawing on the stage. */
  update(isOpen: boolean, seconds: number): boolean {
    const { labState, host, query, tabs } = this;
    const activeTab = isOpen ? this.queryTabs[tabs.current] : undefined;
    labState.watchTrip();
    if (activeTab && this.wasHidden) labState.retakeSnapshot();
    if (activeTab) labState.ensureQuery();
    // The Fly tab uses the station's rules, so the station must be the selected map.
    if (tabs.current === 'Fly' && labState.setup.map !== 'station') labState.choose('station');
    this.wasHidden = !activeTab;
    this.activeTab = activeTab;
    this.overlayCanvas.canvas.hidden = query.chooser.hidden = query.cell.hidden = !activeTab;
    for (const folder of query.folders) folder.hidden = !activeTab;
    this.rules.show(!!activeTab || (tabs.current === 'Fly' && !!host.useMethod));
    this.graphEditor.update(!!activeTab);
    this.fitViewIfChanged();
    this.fly.update();
    if (!activeTab) return false;

    const { hovered } = host.stage.pointer;
    labState.inspected =
      (hovered && labState.shown.cellAt(hovered.x, hovered.y)) ?? labState.inspected;
    this.refreshPaneIfChanged();
    const content = activeTab.update(seconds);
    // The stage cannot see the lab's canvas change, and would slow a search that is under way.
    if (content === undefined || content !== this.tabContent) host.stage.keepAwake();
    this.tabContent = content;
    if (this.tabContent === undefined) return true;
    query.update(activeTab.route);
    this.repaintIfChanged();
    return true;
  }

  /** What takes presses on the stage: nothing, unless the open tab shows a query. */
  brush(): Brush | undefined {
    return this.tabs.current in this.queryTabs ? this.markerDrag : undefined;
  }

  openFailure(report: FailureReport): void {
    this.labState.chooseFailure(report);
    this.tabs.current = 'Why';
  }

  /** Opens the link in the address, if there is one. A bad one gets a message, and changes nothing. */
  async followLink(): Promise<void> {
    const { labState, host, paint, share, tabs } = this;
    try {
      const shared = await takeLink(host.grid.size);
      if (!shared || host.closing.aborted) return;
      applyLabLink(labState, paint, shared);
      tabs.current = shared.tab;
      this.wasHidden = false;
      this.pane.refresh();
      setText(share.problem, '');
    } catch (error) {
      setText(share.problem, `The lab link did not open. ${(error as Error).message}`);
      share.problem.scrollIntoView({ block: 'nearest' });
    }
  }
}
