import { element, setText } from '../../../ui/dom.ts';
import { PALETTE } from '../../../view/art/palette.ts';
import { WorkerJob } from '../answers/worker-job.ts';
import type { WhyAnswer } from '../answers/lab-jobs.ts';
import type { LabState } from '../lab-state.ts';
import { nameOf } from '../maps/lab-map.ts';
import { memo } from '../memo.ts';
import {
  BEST,
  paintMarker,
  paintOpenings,
  paintRoute,
  RIVAL,
} from '../paint/routes-and-markers.ts';
import type { OverlayPen } from '../paint/overlay-pen.ts';
import type { QueryTab } from './query-tab.ts';
import { remedies, weigh } from './why-explanations.ts';
import { fillTable, note, place, type PaneContainer } from './widgets.ts';

/** "Why no path?" where there is none, and "Why not this way?" where there is one. */
export class WhyTab implements QueryTab {
  private readonly question = element('h3');
  private readonly answer = element('p', { className: 'verdict', id: 'lab-why', role: 'status' });
  private readonly detail = note();
  private readonly table = element('table', { ariaLabel: 'The two routes' });
  private lastQuestion = 'Why?';
  private verdict: WhyAnswer | undefined;
  private readonly errand = new WorkerJob<WhyAnswer>(
    (verdict) => (this.verdict = verdict),
    (reason) => setText(this.answer, reason),
  );

  private readonly asked = memo(
    () => [this.bench.query(), this.bench.setup.via],
    () => {
      const { setup } = this.bench;
      const { terrain, shutDoors, deadLifts, layers } = this.bench.board();
      const barriers = { terrain, shutDoors: new Set(shutDoors), deadLifts, filtered: undefined };
      this.verdict = undefined;
      this.errand.run({
        type: 'why',
        query: this.bench.query(),
        via: setup.via,
        barriers: setup.filter ? { ...barriers, filtered: layers.filter } : barriers,
      });
      return {};
    },
  );

  readonly update = memo(
    () => [this.asked(), this.verdict],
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
    rack: PaneContainer,
    private readonly bench: LabState,
  ) {
    place(rack, this.question, this.answer, this.table, this.detail);
    bench.host.closing.addEventListener('abort', () => this.errand.cancel());
  }

  get route(): readonly number[] | undefined {
    return this.verdict?.best;
  }

  paint(sketch: OverlayPen): void {
    const { bench } = this;
    const { best = [], detour, blockage } = this.verdict ?? {};
    paintRoute(sketch, bench.map(), best, { ...BEST, width: 5 });
    paintRoute(sketch, bench.map(), detour ?? [], RIVAL);
    paintOpenings(sketch, blockage?.gentlest ?? [], false);
    paintOpenings(sketch, blockage?.fewest ?? [], true);
    if (detour) paintMarker(sketch, bench.setup.via!, '?', PALETTE.power, 'edges' in bench.data());
  }

  private explain(): string[] {
    if (!this.verdict) return [this.lastQuestion, 'Working…'];
    const { best, detour, blockage } = this.verdict;
    if (blockage) return ['Why no path?', blockage.cause, remedies(this.bench.board(), blockage)];
    if (best.length === 0) return ['Why no path?', 'No chain of edges leads to the goal.'];
    const question = 'Why not this way?';
    if (!detour) {
      const other = 'Drag the goal somewhere out of reach to ask “Why no path?”';
      return [question, 'Click or tap a cell to price the best route through it.', other];
    }
    const via = nameOf(this.bench.board(), this.bench.setup.via!);
    if (detour.length === 0) {
      const advice = 'Move the goal there, or the start, to see what is in the way.';
      return [question, `No route to the goal can pass through ${via}.`, advice];
    }
    const { rows, finding } = weigh(this.bench, best, detour);
    fillTable(this.table, rows);
    return [question, `Through ${via} ${finding}.`];
  }
}
