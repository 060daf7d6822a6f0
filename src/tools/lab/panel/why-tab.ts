import { element, setText } from '../../../ui/dom.ts';
import { PALETTE } from '../../../view/art/palette.ts';
import { LatestLabJob } from '../answers/latest-lab-job.ts';
import type { WhyAnswer } from '../answers/lab-jobs.ts';
import type { LabState } from '../lab-state.ts';
import { nameOf } from '../maps/lab-map.ts';
import { memo } from '../memo.ts';
import {
  BEST,
  paintMarker,
  paintOpenings,
  paintRoute,
  ALTERNATIVE,
} from '../paint/routes-and-markers.ts';
import type { OverlayPen } from '../paint/overlay-pen.ts';
import type { QueryTab } from './query-tab.ts';
import { describeOpenings, compareRouteCosts } from './why-explanations.ts';
import { fillTable, note, place, type PaneContainer } from './widgets.ts';

/** "Why no path?" where there is none, and "Why not this way?" where there is one. */
export class WhyTab implements QueryTab {
  private readonly question = element('h3');
  private readonly answer = element('p', { className: 'verdict', id: 'lab-why', role: 'status' });
  private readonly detail = note();
  private readonly table = element('table', { ariaLabel: 'The two routes' });
  private lastQuestion = 'Why?';
  private result: WhyAnswer | undefined;
  private readonly job = new LatestLabJob<WhyAnswer>(
    (result) => (this.result = result),
    (reason) => setText(this.answer, reason),
  );

  private readonly startJobIfChanged = memo(
    () => [this.labState.query(), this.labState.setup.via],
    () => {
      const { setup } = this.labState;
      const { terrain, shutDoors, deadLifts, layers } = this.labState.labMap();
      const barriers = { terrain, shutDoors: new Set(shutDoors), deadLifts, filtered: undefined };
      this.result = undefined;
      this.job.run({
        type: 'why',
        query: this.labState.query(),
        via: setup.via,
        barriers: setup.filter ? { ...barriers, filtered: layers.filter } : barriers,
      });
      return {};
    },
  );

  readonly update = memo(
    () => [this.startJobIfChanged(), this.result],
    () => {
      this.table.replaceChildren();
      const [question, answer, detail = ''] = this.explain();
      setText(this.question, (this.lastQuestion = question));
      setText(this.answer, answer);
      setText(this.detail, detail);
      return {};
    },
  );

  constructor(
    container: PaneContainer,
    private readonly labState: LabState,
  ) {
    place(container, this.question, this.answer, this.table, this.detail);
    labState.host.closing.addEventListener('abort', () => this.job.cancel());
  }

  get route(): readonly number[] | undefined {
    return this.result?.best;
  }

  paint(overlay: OverlayPen): void {
    const { labState } = this;
    const { best = [], detour, blockage } = this.result ?? {};
    paintRoute(overlay, labState.map(), best, { ...BEST, width: 5 });
    paintRoute(overlay, labState.map(), detour ?? [], ALTERNATIVE);
    paintOpenings(overlay, blockage?.fewestWithoutCutting ?? [], false);
    paintOpenings(overlay, blockage?.fewest ?? [], true);
    if (detour)
      paintMarker(overlay, labState.setup.via!, '?', PALETTE.power, 'edges' in labState.data());
  }

  private explain(): string[] {
    if (!this.result) return [this.lastQuestion, 'Working…'];
    const { best, detour, blockage } = this.result;
    if (blockage)
      return ['Why no path?', blockage.cause, describeOpenings(this.labState.labMap(), blockage)];
    if (best.length === 0) return ['Why no path?', 'No chain of edges leads to the goal.'];
    const question = 'Why not this way?';
    if (!detour) {
      const other = 'Drag the goal somewhere out of reach to ask “Why no path?”';
      return [question, 'Click or tap a cell to price the best route through it.', other];
    }
    const via = nameOf(this.labState.labMap(), this.labState.setup.via!);
    if (detour.length === 0) {
      const advice = 'Move the goal there, or the start, to see what is in the way.';
      return [question, `No route to the goal can pass through ${via}.`, advice];
    }
    const { rows, finding } = compareRouteCosts(this.labState, best, detour);
    fillTable(this.table, rows);
    return [question, `Through ${via} ${finding}.`];
  }
}
